mod copies;
mod games;
mod progress;
mod results;
mod settings;
