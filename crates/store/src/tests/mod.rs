mod copies;
mod games;
mod players;
mod progress;
mod results;
mod settings;
