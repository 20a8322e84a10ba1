; Installs for the current user, so it needs no administrator. Paths are from the repository's root.
!include MUI2.nsh
!define NAME "Dominó BRAV"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\domino-brav"

Unicode true
ManifestDPIAware true
SetCompressor /SOLID lzma
RequestExecutionLevel user
Name "${NAME}"
OutFile "dist\domino-brav-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\domino-brav"

!define MUI_ICON "packaging\icons\brav.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\brav.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

Section
    SetOutPath "$INSTDIR"
    File "dist\domino-brav\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\brav.exe"
    WriteRegStr HKCU "Software\Classes\.brav" "" "DominoBrav.Game"
    WriteRegStr HKCU "Software\Classes\DominoBrav.Game" "" "${NAME}"
    WriteRegStr HKCU "Software\Classes\DominoBrav.Game\DefaultIcon" "" "$INSTDIR\brav.exe"
    WriteRegStr HKCU "Software\Classes\DominoBrav.Game\shell\open\command" "" '"$INSTDIR\brav.exe" "%1"'
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\brav.exe"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; Games and settings stay.
Section Uninstall
    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "$INSTDIR\brav*.exe"
    Delete "$INSTDIR\LICENSE-*"
    Delete "$INSTDIR\THIRD-PARTY*"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "Software\Classes\.brav"
    DeleteRegKey HKCU "Software\Classes\DominoBrav.Game"
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
