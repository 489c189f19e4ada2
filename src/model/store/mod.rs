//! All that is remembered: each stored format with its versions, and how two tabs' changes merge.

pub mod device;
pub mod format;
pub mod homework;
pub mod progress;
pub mod pupil_name;
pub mod result_code;
pub mod results;
pub mod storage;
pub mod tab;
