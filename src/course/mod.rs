//! The course's business around `check`: assignments, downloads, decisions, scores, gradebooks and reports.

pub mod assignment;
pub mod decisions;
pub mod desk;
pub mod fingerprint;
pub mod gradebook;
pub mod layout;
pub mod points;
pub mod record;
pub mod report;
pub mod row;
pub mod score;
mod sheet;
mod spelling;
pub mod submission;
