import contextlib
import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import given

import resources
from app.basics.errors import UserError
from app.basics.naming import free_id
from app.basics.record import replace
from app.basics.text import read_text
from app.formats.packs import Pack, read_pack, write_pack
from app.importing.packs import import_pack, match_in
from app.model.conditions import Check, Condition, Duration, Outcome, Remedy
from app.model.effects import FIGURES, Instant, Lasting
from app.model.rulebook import BUILT_IN, Rulebook
from app.play.conditions import add_condition
from app.play.house_rules import delete_condition
from app.rules.games import sheet_of
from tests import strategies
from tests.play.builders import condition_ids, rolled, table

MANUAL = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
LIMP = '[[condition]]\nid = "limp"\nname = "Limp"\n'


def read(text, book=None):
    return read_pack(text, "fens.toml", book or Rulebook())


def entry(condition_id, *lines):
    return "\n".join(
        ["[[condition]]", f'id = "{condition_id}"', f'name = "{condition_id.title()}"', *lines, ""]
    )


def with_example():
    return import_pack(table(), read(EXAMPLE), {})


def test_the_manuals_example_plays():
    assert read(EXAMPLE).problems == ()
    campaign = add_condition(with_example(), ["hero"], "marsh_fever", Random(0))
    assert (sheet_of(campaign, "hero").dx.value, sheet_of(campaign, "hero").move.value) == (10, 6)
    assert condition_ids(rolled(campaign, "marsh_fever.recover", 10)) == []
    assert condition_ids(rolled(campaign, "marsh_fever.recover", 17)) == ["marsh_fever", "weakness"]


def test_the_manual_names_the_whole_vocabulary():
    kinds = (Condition, Duration, Check, Outcome, Remedy, *get_args(Lasting | Instant))
    words = [
        *FIGURES,
        *(kind.__name__.lower() for kind in get_args(Lasting | Instant)),
        *(field for kind in kinds for field in kind.__struct_fields__),
    ]
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


def test_the_built_in_files_are_packs():
    packs = [
        read(read_text(resources.FOLDER / "rules" / name).text) for name in ("handicaps.toml", "states.toml")
    ]
    assert [pack.problems for pack in packs] == [(), ()]
    found = [condition for pack in packs for condition in pack.conditions]
    assert found == [replace(condition, group="home") for condition in BUILT_IN.values()]
    assert {match_in(Rulebook(), condition) for condition in found} == {"same"}
    assert read(write_pack(Rulebook(), BUILT_IN)) == Pack(tuple(found), ())


@given(strategies.conditions())
def test_export_then_import_is_a_round_trip(condition):
    assert read(write_pack(Rulebook(home_made=(condition,)), [condition.id])) == Pack((condition,), ())


def test_an_export_carries_what_it_leads_to_and_drops_dead_links():
    campaign = with_example()
    assert read(write_pack(campaign.book, ["marsh_fever"])) == read(EXAMPLE)
    pack = read(write_pack(delete_condition(campaign, "weakness").book, ["marsh_fever"]))
    assert (pack.problems, pack.conditions[0].leads_to) == ((), set())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_pack_saved_by_any_editor_reads_the_same(tmp_path, encoding, line_end):
    text = EXAMPLE.replace("Marsh fever", "Fièvre “grise”")
    file = tmp_path / "fens.toml"
    file.write_bytes(text.replace("\n", line_end).encode(encoding))
    assert read(read_text(file).text) == read(text)
    assert read(text).conditions[0].name == "Fièvre “grise”"


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (
            entry("gout", "modifers = []"),
            "“Gout”: “modifers” is not a known field. Did you mean “modifiers”?",
        ),
        (entry("gout", 'modifiers = [{figure = "DX", amount = 1}]'), "modifiers 1, figure: “DX” is not one"),
        (entry("gout", 'duration = {dice = "lots", unit = "days"}'), "“Gout”: duration: “lots” is not dice"),
        (entry("gout", 'remedies = [{name = "Rest", results = ["cure"]}]'), "results 1: “cure” is not one"),
        (entry("gout", 'effects = [{do = "wind"}]'), "begins with format = 2"),
        (entry("gout", 'causes = "port'), '“Gout”, line 7 (causes = "port): a closing quote'),
        (entry("gout", "causes = “port”"), "use straight quotes"),
        (entry("gout", "visual = True"), "true and false are in small letters"),
        (entry("gout", "[[checks]]"), "Did you mean [[condition.checks]]?"),
        ('[[conditon]]\nname = "Gout"\n[[condition.checks]]\nid = "a"\nname = "A"\n', "mean [[condition]]?"),
        ('[[condition]\nname = "Gout"\n', "“Gout”, line 4"),
        ("[[condition]]\n", "Condition 2: “id” is missing"),
        (entry("limp"), "“limp” is already the id of Limp"),
        (entry("gout", 'follows = "gout"'), "Gout → Gout"),
        (
            entry("a", 'follows = "b"') + entry("b", 'follows = "a"'),
            "follows: A → B → A would go on for ever",
        ),
        (entry("gout", "causes = " + "[" * 5000), "nested too deeply"),
        (entry("gout", "causes = " + "9" * 5000), "too long"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_mistake_is_named_and_the_good_conditions_load(bad, words):
    pack = read(LIMP + bad + entry("ague"))
    assert pack.conditions == (Condition("limp", "Limp"), Condition("ague", "Ague"))
    (problem,) = pack.problems
    assert problem.startswith("fens.toml: ")
    assert words in problem


def test_a_pack_copied_from_a_forum_reads_the_same():
    assert read("```toml\n" + EXAMPLE.replace(" = ", "\xa0= ") + "```\n") == read(EXAMPLE)


def test_a_link_to_nothing_is_pointed_out():
    pack = read(entry("gout", 'follows = "hangovr"'))
    assert len(pack.conditions) == 1
    assert re.search("“Gout”: follows: .*“hangovr”.*Did you mean “hangover”", pack.problems[0])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# nothing\n", "has no conditions"),
        ("format = 3\n" + LIMP, "newer Gloamsheet"),
        (LIMP * 1001, "1000 at most"),
        ("condition = [" + "{}," * 1001 + "]", "1000 at most"),
        ("a" + ".a" * 100_000 + " = 1", "nested too deeply"),
    ],
    ids=["empty", "too new", "too many", "too many inline", "too deep"],
)
def test_a_file_that_is_no_pack_is_refused(text, words):
    with pytest.raises(UserError, match=f"fens.toml.*{words}"):
        read(text)


def test_a_damaged_pack_raises_only_our_own_error():
    rng, loaded = Random(5), 0
    for _ in range(400):
        text = EXAMPLE
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = (
                text[:at]
                + rng.choice(["", *"[]{}\"'=.,\n#-0é", "1979-05-27", "nan"])
                + text[at + rng.randint(0, 9) :]
            )
        with contextlib.suppress(UserError):
            loaded += len(import_pack(table(), read(text), {}).book.home_made)
    assert loaded > 200


@pytest.mark.parametrize(
    ("answer", "names", "amount", "follows"),
    [
        ("mine", ["Weakness", "Marsh fever"], -2, "weakness"),
        ("theirs", ["Weakness", "Marsh fever"], -5, "weakness"),
        ("both", ["Weakness", "Marsh fever", "Weakness (2)"], -2, "weakness_2"),
    ],
)
def test_a_clash_is_settled_as_the_user_answers(answer, names, amount, follows):
    campaign = delete_condition(with_example(), "marsh_fever")
    pack = read(EXAMPLE.replace('"st", amount = -2', '"st", amount = -5'))
    assert [match_in(campaign.book, condition) for condition in pack.conditions] == ["new", "clash"]
    book = import_pack(campaign, pack, {"weakness": answer}).book
    assert [condition.name for condition in book.home_made] == names
    assert book.condition("weakness").effects[0].amount == amount
    assert book.condition("marsh_fever").leads_to == {follows}


def test_a_loop_through_the_campaigns_own_conditions_is_refused_by_name():
    campaign = with_example()
    pack = read(entry("weakness", 'follows = "marsh_fever"'), campaign.book)
    with pytest.raises(UserError, match="Marsh fever → Weakness → Marsh fever"):
        import_pack(campaign, pack, {"weakness": "theirs"})


@pytest.mark.parametrize(
    ("name", "made"),
    [("Fièvre grise!", "fievre_grise"), ("2nd wind", "own_2nd_wind"), ("毒", "own"), ("Drunk", "drunk_2")],
)
def test_an_id_is_made_from_any_name(name, made):
    assert free_id(name, BUILT_IN) == made
