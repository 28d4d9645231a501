//! The command `pictures`, which lists the built-in pictures.

use puzzlebook::editor::{PictureEntry, picture_id, picture_library};

use crate::args::PicturesArgs;
use crate::failure::Failure;
use crate::terminal::{counted, print, say};

pub fn run(args: &PicturesArgs) -> Result<(), Failure> {
    let mut library = picture_library(&args.language).ok_or_else(|| {
        let cause = format!("there is no language \"{}\"", args.language);
        Failure::new(cause, "use a code such as de, es, fr, it, nl, pt or en-GB")
    })?;
    if let Some(usage) = &args.usage {
        let usage = usage.replace("color", "colour");
        library.pictures.retain(|picture| picture.uses.contains(&usage.as_str()));
    }
    let Some(name) = &args.name else {
        let mut text = String::new();
        for set in &library.sets {
            let members = library.pictures.iter().filter(|picture| picture.sets.contains(&set.id));
            let ids: Vec<_> = members.map(|picture| picture.id).collect();
            text += &format!("{} ({}): {}\n\n", set.id, ids.len(), ids.join(", "));
        }
        print(&text)?;
        say(&format!(
            "There are {}. Name a set or a word to see what each is good for, as in `puzzlebook pictures farm`.",
            counted(library.pictures.len(), "picture")
        ));
        return Ok(());
    };
    let (id, wanted) = (picture_id(name, &args.language).unwrap_or(""), name.trim().to_lowercase());
    let is_set = library.sets.iter().any(|set| set.id == id);
    library.pictures.retain(|picture| {
        let is_named =
            picture.id.contains(&wanted) || picture.name.to_lowercase().contains(&wanted);
        if is_set { picture.sets.contains(&id) } else { picture.id == id || is_named }
    });
    if library.pictures.is_empty() {
        let help = "run `puzzlebook pictures` without a name to see them all";
        return Err(Failure::new(format!("no picture or set here matches \"{name}\""), help));
    }
    print(&table(&library.pictures))
}

fn table(pictures: &[PictureEntry]) -> String {
    let widest = |text: fn(&PictureEntry) -> &str| {
        pictures.iter().map(|picture| text(picture).chars().count()).max().unwrap_or(0)
    };
    let (ids, names) = (widest(|picture| picture.id), widest(|picture| picture.name));
    let mut text = String::new();
    for PictureEntry { id, name, uses, dots, .. } in pictures {
        let mut uses = uses.join(", ");
        if let Some([fewest, most]) = dots {
            uses = uses.replace("dots", &format!("{fewest} to {most} dots"));
        }
        text += format!("{id:ids$}  {name:names$}  {uses}").trim_end();
        text += "\n";
    }
    text
}
