import pytest

from tests.scroll.kinds import errors


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("define sede {}", "1:8: there is no kind `sede`; did you mean `seed`?"),
        ("define seed { hieght 2; }", "1:15: a seed has no `hieght`; did you mean `height`?"),
        ("define seed { zzz 2; }", "1:15: a seed has no `zzz`; allowed here: `height`, `id`, `season`"),
        ("define seed { height 100; }", "1:15: `height` cannot be 100; make it from 1 to 99"),
        ("define seed { height 1.5; }", "1:22: `1.5` does not fit here; write a whole number"),
        ("define seed { height 1, 2; }", "1:15: `height` takes one value; write a whole number"),
        ("define seed { season sprung; }", "1:22: `sprung` is not a choice here; did you mean `spring`?"),
        ("define seed { height 1; height 2; }", "1:25: `height` is already given, on line 1; keep one of them"),
        ("define garden { hedgeHeight 1; walled; }", "1:32: `walled` cannot go with `hedgeHeight`; keep one of them"),
        ("define garden { walled; hedgeHeight 1; }", "1:25: `hedgeHeight` cannot go with `walled`; keep one of them"),
        (
            "define garden { bed; }",
            "1:17: this bed has no `at`; write it after `bed`, as (a whole number, a whole number)",
        ),
        ("define garden { title East; }", '1:23: this should be quoted text; write "East"'),
        (
            "define garden { seeds G; } as G;",
            "1:23: no seed is named `G`, only a garden; define one, and name it with `as`",
        ),
        ("define garden { seeds Pin; } define seed as Pine;", "1:23: no seed is named `Pin`; did you mean `Pine`?"),
        (
            "define garden { seeds A, a; } define seed as A;",
            "1:17: `seeds` lists the same thing twice; keep one of them",
        ),
        ("define seed as A; define seed as a;", "1:34: a seed is already named `a`, at a.scroll:1:16; rename one"),
        (
            "define seed {id 1;} define seed {id 1;}",
            "1:34: id 1 is already used, at a.scroll:1:8; change it or leave it out",
        ),
        ("define garden { seeds A { height 11; } }", "1:17: a plant would outgrow the garden; widen it"),
        ("define garden { width $.season; }", "1:23: `$` cannot be used here; write a value that is known before play"),
        ("define garden { width 1 / 0; }", "1:25: this divides by zero; check the divisor first"),
        ("define seed {\n height 2\n season spring;\n}", "2:10: a `;` is missing; end this with `;`"),
        ("define seed {\n height 2;\n", "1:13: this `{` is never closed; add a `}`"),
        ('define garden { title "East;\n}', '1:23: this text has no closing quote; end it with `"` on the same line'),
        ("define seed { height 2； }", "1:23: `；` is not expected here; write `;`"),
        ("# seeds\ndefine seed {}", "1:1: `#` is not expected here; start a comment with `//`"),
        ("/* seeds\ndefine seed {}", "1:1: this `/*` is never closed; end it with `*/`"),
        ("defin seed {}", "1:1: `defin` is not expected here; did you mean `define`?"),
        (
            "define garden { on spring { grow(1); } }",
            "1:33: `(` is not expected here; begin an action with a colon: `:grow(…);`",
        ),
        ("define seed {} as for;", "1:19: `for` is a reserved word; use another name"),
        ("define seed { height: 2; }", "1:21: `:` is not expected here; write an attribute as `name value;`"),
        (
            "define seed { height = 2; }",
            "1:22: `=` is not expected here; write an attribute as `name value;`, and compare with `==`",
        ),
    ],
)
def test_a_mistake_is_told_once_with_its_place_and_a_fix(text, expected):
    assert errors(text) == [f"a.scroll:{expected}"]


def test_every_mistake_in_every_file_is_reported_in_one_run():
    found = errors(
        "define seed {\n height 2\n season never;\n}\n"
        "define garden {\n width ) ;\n rows 1 2;\n}\n"
        "define garden {\n seeds Gone;\n on spring {\n :sew(1);\n :note(x + 1);\n }\n}",
        mod="define seed { height 0; }",
    )
    places = [":".join(problem.split(":")[:2]) for problem in found]
    assert places == [*(f"a.scroll:{line}" for line in (2, 3, 6, 7, 10, 12, 13)), "mod.scroll:1"]


def test_a_syntax_error_does_not_hide_the_other_mistakes_of_its_definition():
    found = errors("define garden {\n width ) ;\n titel 2;\n bed 1 2 { depth 1; }\n walled 3;\n}")
    assert [problem.split(":")[1] for problem in found] == ["2", "3", "4", "5"]


@pytest.mark.parametrize(
    "broken", ["define seed { height ); } as A;", "define seed { height 0; } as A;", "define sed as A;"]
)
def test_a_broken_definition_is_not_reported_again_where_it_is_used(broken):
    assert len(errors(f"{broken} define garden {{ seeds A; }}")) == 1


def test_a_misspelt_attribute_is_not_also_reported_as_missing():
    assert len(errors("define garden { bed { att 1, 2; } }")) == 1


def test_a_flood_of_mistakes_is_cut_short():
    found = errors("".join(f"define garden {{ seeds Missing{n}; }} define seed as Seed{n};\n" for n in range(2000)))
    assert len(found) == 101
    assert "more than 100 problems" in found[-1]
