from tests.tables.harness import HOST, Sitting


def test_nobody_who_comes_or_goes_afterwards_changes_a_result():
    sitting = Sitting("Ann", "Bo", start=True)
    sitting.finish()
    before = sitting.seen_by()
    sitting.do("Ann", "remove", person=sitting.id("Ann"))
    sitting.do("Bo", "rename", person=sitting.id("Bo"), name="Champion")
    sitting.join("Cleo", seat=2)
    sitting.join("Dev", seat=1)
    assert sitting.seen_by().seats == before.seats


def test_sitting_down_after_the_end_shows_no_hand():
    sitting = Sitting("Ann", "Bo", seats=6, game="frio", turns=2, start=True)
    sitting.finish()
    sitting.join("Cleo", seat=0)
    sitting.do("Bo", "sit", person=sitting.id("Bo"), seat=0)
    assert [len(sitting.seen_by(who).you.hands) for who in ("Ann", "Bo", "Cleo")] == [1, 0, 0]


def test_the_tally_counts_each_game_and_follows_people():
    sitting = Sitting("Ann", "Bo", seats=4, start=True)
    for _ in range(3):
        sitting.finish()
        sitting.do(HOST, "rematch")
    winners = [set(game.result.winners) for game in sitting.table.finished]
    wins = [sum(bool(seats & each) for each in winners) for seats in ({0}, {1}, {2, 3})]
    sitting.do("Ann", "rename", person=sitting.id("Ann"), name="Anna")
    sitting.do("Bo", "remove", person=sitting.id("Bo"))
    tally = sitting.seen_by().tally
    assert {row.name: (row.wins, row.games) for row in tally} == {
        name: (count, 3) for name, count in zip(("Anna", "Bo", "Bots"), wins, strict=True)
    }
    assert [row.wins for row in tally] == sorted(wins, reverse=True)
