//! Philox4x32-10, from "Parallel random numbers: as easy as 1, 2, 3" by Salmon and others.

const MULTIPLIERS: [u64; 2] = [0xd251_1f53, 0xcd9e_8d57];
const KEY_STEPS: [u32; 2] = [0x9e37_79b9, 0xbb67_ae85];

/// The four words from `position` on, in the sequence of a seed.
pub fn words(seed: u64, position: u128) -> [u32; 4] {
    let (counter, skipped) = (position / 4, position as usize % 4);
    let first = block(seed, counter);
    if skipped == 0 {
        return first;
    }
    let both = [first, block(seed, counter + 1)];
    std::array::from_fn(|index| both.as_flattened()[skipped + index])
}

fn block(seed: u64, counter: u128) -> [u32; 4] {
    let mut words = [0, 32, 64, 96].map(|shift| (counter >> shift) as u32);
    let mut key = [seed as u32, (seed >> 32) as u32];
    for _ in 0..10 {
        let first = MULTIPLIERS[0] * u64::from(words[0]);
        let second = MULTIPLIERS[1] * u64::from(words[2]);
        words = [
            (second >> 32) as u32 ^ words[1] ^ key[0],
            second as u32,
            (first >> 32) as u32 ^ words[3] ^ key[1],
            first as u32,
        ];
        key = [
            key[0].wrapping_add(KEY_STEPS[0]),
            key[1].wrapping_add(KEY_STEPS[1]),
        ];
    }
    words
}
