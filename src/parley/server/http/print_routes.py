"""What the print page asks for."""

from fastapi import APIRouter, Response

from parley.engine.registry import find_game
from parley.engine.validation import read_json
from parley.printing.printout import printout_for_most_seats
from parley.server.context import Context
from parley.server.http.bodies import BROKEN_LINK, answer

router = APIRouter(prefix="/client", include_in_schema=False)


@router.get("/games/{game}/printout")
async def game_printout(game: str, context: Context, options: str = "{}") -> Response:
    context.count_as_stranger()
    found, chosen = find_game(game), read_json(options, "options", BROKEN_LINK)
    with context.vetting():
        return answer(printout_for_most_seats(found, found.about.max_seats, chosen, True, None))


@router.get("/tables/{code}/printout")
async def table_printout(code: str, context: Context) -> Response:
    context.count_as_stranger()
    table = (await context.table(code)).state
    # As on screen: the host may be playing, so knows the secret options only in the lobby.
    is_host = context.key is not None and table.authenticate(context.key).hosts
    with_secrets = is_host and table.status == "lobby"
    with context.vetting():
        return answer(
            printout_for_most_seats(table.game, table.seats, table.options, with_secrets, table.variant)
        )
