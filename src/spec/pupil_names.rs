//! Finds the pupils that a spec means by a name.

use super::roster::is_called;

/// Returns the indices of the names that `typed` means. A name that is spelled exactly so comes
/// before one with other accents or capitals, and "Mia #2" is the second pupil called Mia.
pub fn find(names: &[&str], typed: &str) -> Vec<usize> {
    let found = find_all(names, typed);
    if !found.is_empty() {
        return found;
    }
    let Some((name, Ok(number))) =
        typed.rsplit_once('#').map(|(name, number)| (name, number.trim().parse::<usize>()))
    else {
        return found;
    };
    let namesake = find_all(names, name.trim()).get(number.wrapping_sub(1)).copied();
    Vec::from_iter(namesake)
}

fn find_all(names: &[&str], typed: &str) -> Vec<usize> {
    let indices = || 0..names.len();
    let exact: Vec<_> = indices().filter(|&index| names[index] == typed).collect();
    if !exact.is_empty() {
        return exact;
    }
    indices().filter(|&index| is_called(names[index], typed)).collect()
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn a_name_means_as_few_pupils_as_it_can() {
        let names = ["Jose", "Mia", "José", "Mia", "Ada Reed"];
        assert_eq!(find(&names, "Jose"), [0]);
        assert_eq!(find(&names, "José"), [2]);
        assert_eq!(find(&names, "Mia"), [1, 3]);
        assert_eq!(find(&names, "Mia #2"), [3]);
        assert_eq!(find(&names, "reed, ada"), [4]);
        assert!(find(&names, "Mia #3").is_empty() && find(&names, "Mia #0").is_empty());
    }
}
