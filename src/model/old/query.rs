use super::words::quoted;

pub fn one_of(ids: &[&str], text: &str) -> Result<usize, String> {
    ids.iter()
        .position(|id| *id == text)
        .ok_or_else(|| format!("{} is not one of {}", quoted(text), ids.join(", ")))
}
