"""The game that is registered: the classic edition, which lists the Season as its other edition."""

from parley.engine.content.custom import GameContent
from parley.engine.game import Edition
from parley.games.pride.classic.content.sheets import CLASSIC_SHEETS
from parley.games.pride.classic.game import ClassicEdition
from parley.games.pride.content import Content, content_flaws
from parley.games.pride.season.content.layout import SeasonLayout
from parley.games.pride.season.content.sheets import SEASON_SHEETS
from parley.games.pride.season.game import SeasonEdition


class Pride(ClassicEdition):
    client_types = {**ClassicEdition.client_types, **SeasonEdition.client_types}

    def __init__(self, content: Content) -> None:
        super().__init__(GameContent(content, (*CLASSIC_SHEETS, *SEASON_SHEETS), content_flaws))
        self.other_editions = {"season": Edition(SeasonEdition(self.content), SeasonLayout)}
