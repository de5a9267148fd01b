//! Reading the files of a set.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{GadgetSet, Member, Part};
use crate::error::{keyword, suggestion};
use crate::file::yaml::{Document, Entries, FileKind, Text};
use crate::gadget::roles::{Proof, Role};
use crate::gadget::{Flow, Gadget, Library};
use crate::problems::VertexKind;
use crate::{Error, Result, Source};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    name: String,
    #[serde(default)]
    about: String,
    #[serde(borrow, rename = "for")]
    proof: Option<Text<'a>>,
    #[serde(borrow)]
    roles: Option<Entries<'a, Text<'a>>>,
    #[serde(borrow)]
    vertices: Option<Vec<Text<'a>>>,
}

/// A gadget of the folder.
struct Filed {
    gadget: Gadget,
    file: String,
}

pub(super) fn read(files: &[Source]) -> Result<GadgetSet> {
    let (mut set_file, mut gadgets): (Option<&Source>, Vec<Filed>) = (None, Vec::new());
    for source in files {
        if source.read(|text| Document::new(text).kind())? == FileKind::GadgetSet {
            if let Some(other) = set_file.replace(source) {
                let why = format!("a folder has one set file, and {} is one too", other.name());
                return Err(Error::invalid(why).in_file(source.name()));
            }
            continue;
        }
        let gadget = Gadget::read(source)?;
        if gadgets.iter().any(|other| other.gadget.name == gadget.name) {
            let why = format!("another file has a gadget named `{}`", gadget.name);
            return Err(Error::invalid(why).in_file(source.name()));
        }
        gadgets.push(Filed { gadget, file: source.name().to_owned() });
    }
    match set_file {
        Some(source) => source.read(|text| with_set_file(&Document::new(text), source.name(), &gadgets)),
        None => by_their_names(gadgets),
    }
}

/// With no set file, a gadget takes the place of ours with its name, or else is a kind of vertex.
fn by_their_names(gadgets: Vec<Filed>) -> Result<GadgetSet> {
    let member = |Filed { gadget, file }: Filed| {
        let is_directed = gadget.ports.iter().any(|port| port.flow != Flow::Wire);
        let (part, cast) = match (Library::built_in().get(&gadget.name), Role::of_slot(&gadget.name)) {
            (Ok(_), Some(role)) => (Part::Role(role), role.cast(&gadget, &gadget.name)),
            (Ok(_), None) => (Part::Unused, gadget.clone()),
            (Err(_), _) if is_directed => {
                check_name_of_kind(&gadget.name).map_err(|error| error.in_file(&file))?;
                (Part::KindOfVertex, gadget.clone())
            }
            (Err(unknown), _) => return Err(unknown.in_file(file)),
        };
        Ok(Member { part, gadget, cast, file })
    };
    Ok(GadgetSet {
        name: String::new(),
        about: String::new(),
        proof: None,
        has_set_file: false,
        members: gadgets.into_iter().map(member).collect::<Result<_>>()?,
        warnings: Vec::new(),
    })
}

fn with_set_file(document: &Document, set_file: &str, gadgets: &[Filed]) -> Result<GadgetSet> {
    let raw: Raw = document.parse()?;
    let proof = raw.proof.as_ref().map(|word| keyword("proof", word, &Proof::NAMES)).transpose();
    let proof = proof.map_err(|error| error.at(document.key_line("for")))?;
    let finder = Finder { document, set_file, gadgets };
    let mut members = match (proof, &raw.roles) {
        (Some(proof), Some(roles)) => finder.roles(proof, roles)?,
        (None, None) if raw.vertices.is_some() => Vec::new(),
        _ => return Err(Error::syntax("a set has `for` and `roles`, or `vertices`, or all three").at(1)),
    };
    for name in raw.vertices.iter().flatten() {
        let (gadget, file) = finder.gadget(name)?;
        check_name_of_kind(&gadget.name).map_err(|error| error.at(document.line(name)))?;
        members.push(Member { part: Part::KindOfVertex, cast: gadget.clone(), gadget, file });
    }
    let is_unused = |filed: &&Filed| members.iter().all(|member| member.file != filed.file);
    let warning = |Filed { gadget, file }: &Filed| {
        format!("{file}: gadget `{}` is not used, since {set_file} does not name it", gadget.name)
    };
    let warnings = gadgets.iter().filter(is_unused).map(warning).collect();
    Ok(GadgetSet {
        name: raw.name,
        about: raw.about.trim().to_owned(),
        proof,
        has_set_file: true,
        members,
        warnings,
    })
}

/// A graph names a kind by one word, which must not mean something else.
fn check_name_of_kind(name: &str) -> Result<()> {
    let is_ours = Library::built_in().get(name).is_ok() || Role::of_slot(name).is_some();
    if is_ours || name.parse::<VertexKind>().is_ok() {
        return Err(Error::invalid(format!("`{name}` is built in, so a kind of vertex needs another name")));
    }
    if name.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
        return Err(Error::invalid(format!("`{name}` is a kind of vertex, so its name must be one word")));
    }
    Ok(())
}

/// Looks up what a set file names.
struct Finder<'a> {
    document: &'a Document<'a>,
    set_file: &'a str,
    gadgets: &'a [Filed],
}

impl Finder<'_> {
    /// A gadget of the folder, or else a built-in one, with the file to blame for it.
    fn gadget(&self, name: &str) -> Result<(Gadget, String)> {
        let is_its_file =
            |filed: &&Filed| std::path::Path::new(&filed.file).file_name() == Some(name.as_ref());
        let is_alike = |filed: &&Filed| filed.gadget.name.eq_ignore_ascii_case(name);
        let filed = self.gadgets.iter().find(|filed| filed.gadget.name == name);
        let filed = filed.or_else(|| self.gadgets.iter().find(is_alike));
        if let Some(Filed { gadget, file }) = filed.or_else(|| self.gadgets.iter().find(is_its_file)) {
            return Ok((gadget.clone(), file.clone()));
        }
        let ours = Library::built_in();
        let found = ours.get(&name.to_ascii_lowercase()).map_err(|_| {
            let known = self.gadgets.iter().map(|filed| &filed.gadget).chain(ours.gadgets());
            let hint = suggestion(name, known.map(Gadget::name));
            let why = format!("no gadget in the folder, and no built-in one, is named `{name}`{hint}");
            Error::invalid(why).at(self.document.line(name))
        })?;
        Ok((found.clone(), self.set_file.to_owned()))
    }

    fn roles(&self, proof: Proof, entries: &Entries<Text>) -> Result<Vec<Member>> {
        let known: Vec<(&str, &'static Role)> = proof.roles().map(|role| (role.name, role)).collect();
        let (mut members, mut filled) = (Vec::new(), Vec::new());
        for (word, name) in &entries.0 {
            let line = self.document.line(word);
            let role = keyword("role", word, &known).map_err(|error| error.at(line))?;
            if filled.contains(&role.name) {
                return Err(Error::invalid(format!("the role `{}` is filled twice", role.name)).at(line));
            }
            filled.push(role.name);
            let (gadget, file) = self.gadget(name)?;
            let slot = slot_of(role, &gadget).map_err(|error| error.at(line))?;
            members.push(Member { part: Part::Role(role), cast: role.cast(&gadget, &slot), gadget, file });
        }
        match proof.roles().find(|role| !role.is_optional && !filled.contains(&role.name)) {
            Some(role) => {
                let why = format!("a set for `{proof}` needs a gadget for the role `{}`", role.name);
                Err(Error::invalid(why).at(self.document.key_line("roles")))
            }
            None => Ok(members),
        }
    }
}

/// The name that reductions will know a gadget by. That of a switch or a triangle tells its hand.
fn slot_of(role: &Role, gadget: &Gadget) -> Result<String> {
    if !role.is_for_one_hand() {
        return Ok(role.slot.to_owned());
    }
    let kinds: Vec<&str> = gadget.own_hands()[0].kinds().map(|kind| kind.name()).collect();
    let slot = format!("{}-{}", kinds.join("-"), role.name);
    match Library::built_in().get(&slot) {
        Ok(_) => Ok(slot),
        Err(_) => {
            let why =
                format!("no Hamiltonian reduction has a {} for the hand [{}]", role.name, kinds.join(", "));
            Err(Error::invalid(why))
        }
    }
}
