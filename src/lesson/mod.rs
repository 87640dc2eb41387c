//! A guided lesson: steps of a few sentences, each with a live setup.
