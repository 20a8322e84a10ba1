mod games;
mod layout;
mod progress;
mod results;
mod settings;
