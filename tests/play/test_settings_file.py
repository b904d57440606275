import pytest

from game.play.session import Session
from game.play.settings import FOLLOW_SYSTEM, Settings
from game.rules.assists import SetAssists
from game.rules.duel.moves import EndRound
from game.rules.ward.commands import BrushDown, BrushMove, BrushUp

GOOD = '"music_volume": 0.2, "keys": {"map": ["n"]}, "language": "zh_TW"'


@pytest.mark.parametrize(
    "data",
    [
        f'{{"text_scale": 9, {GOOD}}}'.encode(),
        f'{{{GOOD}, "quality": "ultra", "brightness": NaN, "window_size": [0, 0]}}'.encode(),
        f"{{{GOOD},}}".encode(),
        f'{{{GOOD}, "fullscr'.encode(),
        f'{{{GOOD}, "pad": {"[" * 50_000}'.encode(),
        f"{{{GOOD}}}".encode("utf-16"),
        f"{{{GOOD}}}".replace("0.2", '"0.2"').encode(),
    ],
    ids=["bad value", "bad values", "stray comma", "cut short", "nested", "utf-16", "number in quotes"],
)
def test_a_broken_file_keeps_its_good_values_and_is_itself_kept(home, data, caplog):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    session = Session(home)
    assert session.settings == Settings(music_volume=0.2, keys={"map": ("n",)}, language="zh_TW")
    assert "settings.json" in caplog.text
    session.change_settings(session.settings.changed(steady=True))
    assert Session(home).settings == session.settings
    assert data in [path.read_bytes() for path in home.iterdir()]


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x00", b"[]", b"\0" * 99])
def test_a_file_of_rubbish_gives_way_to_its_previous_copy(home, data):
    for volume in (0.1, 0.2):
        Session(home).change_settings(Settings(music_volume=volume))
    (home / "settings.json").write_bytes(data)
    assert Session(home).settings.music_volume == 0.1


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_TW.UTF-8"}, "zh_TW"),
        ({"LANG": "zh-Hant-HK"}, "zh_TW"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:zh_HK:en"}, "zh_TW"),
        ({"LANG": "en_GB.UTF-8"}, "en"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": "en_US"}, "en"),
    ],
)
def test_the_first_language_is_the_systems(home, monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert Session(home, defaults=Settings(language=FOLLOW_SYSTEM)).settings.language == language


def test_a_user_folder_may_have_a_chinese_or_japanese_name_and_spaces(tmp_path):
    home = tmp_path / "使用者 たろう" / "墨犬 セーブ"
    (home / "mods" / "我的 模組" / "narrative").mkdir(parents=True)
    (home / "mods" / "我的 模組" / "narrative" / "故事.ink").write_text("=== tale\n你好。\n-> DONE", encoding="utf-8")
    first = Session(home)
    saved = first.new_game(1, first.content.start("story", "tale")).hash()
    first.change_settings(Settings(language="zh_TW"))
    assert first.save("第一夜 存檔")
    second = Session(home)
    assert (second.settings.language, second.load("第一夜 存檔").hash()) == ("zh_TW", saved)


def test_assists_are_recorded_commands_that_slow_a_ward_and_soften_a_duel(home):
    session, seen = Session(home), []
    for on in (False, True):
        game = session.new_game(1, session.content.start("ward", "FirstStroke"))
        sent, send = [], game.send
        game.send = lambda command, sent=sent, send=send: sent.append(command) or send(command)
        session.change_settings(Settings(slow_wards=on, easy_duels=on))
        assert [type(command) for command in sent] == [SetAssists] * on
        first, *others = game.world.wards.attempt.ward.solution
        for command in (BrushDown(*first), *(BrushMove(*point) for point in others), BrushUp()):
            game.send(command)
        for _ in range(120):
            game.tick()
        ticks = game.world.mode.ticks
        game = session.new_game(1, session.content.start("duel", "FalseRoll"))
        health = game.world.duels.table.fighters[0].health
        game.send(EndRound())
        seen.append((ticks, health - game.world.duels.table.fighters[0].health))
    (ticks, damage), eased = seen
    assert damage > 1
    assert eased == (ticks // 2, damage // 2)
