fn guess(heads: &[u8]) -> u8 {
    heads.iter().fold(0, |a, b| a ^ b)
}

fn flip(heads: &[u8], key: u8) -> u8 {
    guess(heads) ^ key
}
