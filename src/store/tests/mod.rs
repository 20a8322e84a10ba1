mod games;
mod settings;
