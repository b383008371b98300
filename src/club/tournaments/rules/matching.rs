/// The pairs among `0..count` whose weights have the greatest sum, each with its lower index first. A weight is
/// positive, or else nothing for two that cannot be paired.
pub fn heaviest_pairs(count: usize, weight: impl Fn(usize, usize) -> Option<i128>) -> Vec<(usize, usize)> {
    let mut weights = vec![0; count * count];
    for one in 0..count {
        for other in one + 1..count {
            weights[one * count + other] = weight(one, other).unwrap_or(0);
        }
    }
    let mates = integer_blossom::max_weight_matching(&weights, count);
    mates
        .into_iter()
        .enumerate()
        .filter_map(|(one, mate)| Some((one, mate.filter(|&mate| one < mate)?)))
        .collect()
}
