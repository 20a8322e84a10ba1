mod games;
mod layout;
mod settings;
