"""The taps that make each action of each game on a phone."""

import re


def torrent(finger, action, match, seat):
    view, kind = match.view(seat), action["type"]
    titles = {file.id: file.title for file in (*view.market, *view.offers, *view.servers[seat].seeds)}
    if kind == "prefer":
        for each in action["kinds"]:
            finger.press(each)
    for file in action.get("files", [action["file"]] if "file" in action else []):
        finger.tap(f"^{re.escape(titles[file])}(audio|video|software|document)", ".file-row")
    if kind != "draft":
        finger.press({"draft_all": "Take all", "pass": "Pass"}.get(kind, "Seal"))


def frio(finger, action, match, seat):
    for purpose in ("defense", "road"):
        finger.step_up(f"More {purpose}", action[purpose])
    finger.press("Seal")


def pride(finger, action, match, seat):
    if match.options.edition == "season":
        place = match.legal_actions(seat).index(match.game.read_action(action))
        finger.tap(selector=f"footer > .prospect:nth-child({place + 1})")
    elif action["type"] == "target":
        finger.tap(f"^{NAMES[action['seat']]} would")
    elif action["type"] == "play" and not match.view(seat).threat:
        finger.tap(re.escape(match.layout.cards[action["card"]].title), "button.held")
    else:
        finger.press({"roll": "Roll", "play": "Shield me", "endure": "Endure it"}[action["type"]])


def corporation(finger, action, match, seat):
    kind = action["type"]
    if kind == "bid":
        finger.press(f"{action['points']} for ")
        finger.press("Seal a bid")
    elif kind == "end_turn":
        finger.press("End turn")
        if finger.text("dialog"):
            finger.press("End it anyway")
    else:
        finger.press(f"{action.get('tile') or action['target']}:")
        name = action.get("improvement") or action.get("event") or kind
        words = f"Attack from {action['source']}" if kind == "attack" else name.replace("_", " ").capitalize()
        finger.tap(f"^{words} ", ".venture:not(.many)")


def rivendell(finger, action, match, seat):
    kind, names, typed = action["type"], match.layout.names, match.game.read_action(action)
    if kind in ("move", "fangirl"):
        finger.tap(f"{re.escape(names[action['piece']])}$", ".choices button")
        finger.tap(rf"^{'Dash' if kind == 'fangirl' else '(Step|Pursuit|Flight)'} to {action['to']}\b")
    elif kind == "discard":
        finger.tap(selector=f".choices button:has([aria-label='{action['card']} card'])")
    else:
        finger.tap(f"Convert {names[action['piece']]}" if kind == "convert" else "^Pass")
    if any(each.action == typed for each in match.game.guide(match.state, seat).finishes):
        finger.press("Make the move")


def bazaar(finger, action, match, seat):
    finger.press(match.game.word_action(match.state, seat, match.game.read_action(action)))
    if action["type"] == "bid":
        finger.press("Seal it")


NAMES = ["Ann", "Bo"]
TAPS = {each.__name__: each for each in (torrent, frio, pride, corporation, rivendell, bazaar)}
