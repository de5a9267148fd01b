use super::*;

fn with_math() -> Typesetter {
    Typesetter { font: None, has_math: true }
}

fn shown(text: &Text) -> String {
    text.glyphs().iter().map(|glyph| &*glyph.characters).collect()
}

#[test]
fn mathematics_is_written_afresh_for_latex() {
    for (typed, latex) in [
        (r"$x_1^2$", r"$x_{1}^{2}$"),
        (r"if $\bar x_{i+1} \lor ¬y'$", r"if $\overline{x}_{i+1}\vee \neg y^{\prime }$"),
        (r"$\{α\} \implies \text{a b}$", r"$\{\alpha \}\Rightarrow \mathrm{a\ b}$"),
        (r"5\$ & $^^41$", ""),
        (r"5\$ & $a$", r"5\$ \& $a$"),
    ] {
        let set = with_math().label(typed);
        assert_eq!(set.as_ref().ok().and_then(Text::latex).unwrap_or(""), latex);
    }
    assert_eq!(Typesetter::default().label("$x$").unwrap().latex(), Some(r"\$x\$"));
}

#[test]
fn anything_else_is_an_error_with_its_cause() {
    let deep = format!("${}x{}$", "{".repeat(30), "}".repeat(30));
    for (typed, cause) in [
        (r"$\input{x}$", r"`\input` is not among"),
        (r"$\alpah$", "did you mean `alpha`"),
        (r"$\text{\input}$", "only letters"),
        ("$x", "not closed"),
        ("$$x$$", "nothing between"),
        ("$x_$", "nothing to apply to"),
        ("$x_1_2$", "two `_`"),
        ("${x$", "`{` is not closed"),
        ("$x}$", "has no `{`"),
        ("$5%$", "'%' cannot stand"),
        (r"$x\$", r"`\` is not among"),
        (&deep, "nested"),
    ] {
        let error = with_math().label(typed).unwrap_err();
        assert!(error.message().contains(cause), "{typed}: {error}");
    }
}

#[test]
fn the_built_in_fonts_have_every_symbol() {
    for (character, name, _) in symbols::commands() {
        let text = with_math().label(&format!("$\\{name}$")).unwrap();
        assert_eq!((shown(&text), text.missing().count()), (character.to_string(), 0), "{name}");
    }
}

#[test]
fn scripts_are_small_and_a_bar_clears_what_is_under_it() {
    let text = with_math().label(r"$x_a^b$").unwrap();
    let [x, below, above] = text.glyphs() else { panic!() };
    assert!(below.at.y > x.at.y && x.at.y > above.at.y && below.at.x == above.at.x && below.size < x.size);
    let top = |typed: &str| with_math().label(typed).unwrap().0.line.height();
    assert!(top("$x$") < top(r"$\bar x$") && top(r"$\bar x$") < top(r"$\overline{\bar x}$"));
}

#[test]
fn hebrew_runs_backward_and_arabic_joins() {
    assert_eq!(shown(&Text::from("a אבג 12")), "a 12 גבא");
    let ids = |text: &str| Text::from(text).glyphs().iter().map(|glyph| glyph.id).collect::<Vec<_>>();
    let (alone, joined) = (ids("ب"), ids("ببب"));
    assert!(joined.len() == 3 && !joined.contains(&alone[0]) && !joined.contains(&0));
}

#[test]
fn a_character_that_no_font_has_is_known() {
    assert_eq!(Text::from("a漢é").missing().collect::<String>(), "漢");
}

#[test]
fn a_paragraph_never_breaks_in_mathematics() {
    let lines = with_math().paragraph(r"a $b \lor c$ \$ d", 0.0).unwrap();
    assert_eq!(lines.iter().map(Text::as_str).collect::<Vec<_>>(), ["a", r"$b \lor c$", "$", "d"]);
}
