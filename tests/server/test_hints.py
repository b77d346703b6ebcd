def hint_for(socket):
    socket.do("ask_hint", prompt=socket.sync()["you"]["hands"][0]["prompt"])
    return socket.until(lambda snapshot: snapshot["hint"])["hint"]


def test_a_hint_needs_the_hosts_leave_is_legal_and_goes_only_to_who_asked(server):
    table = server.table(names=["Ann", "Bo", "Cy"], start=True)
    with table.socket(table.host_token) as host, table.socket(table.tokens[0]) as ann:
        prompt = table.state(0)["prompt"]
        assert ann.attempt("ask_hint", prompt=prompt)["error"] == "forbidden"
        host.do("allow_hints", allowed=True)
        hint = hint_for(ann)
        assert hint["action"] in table.state(0)["legal_actions"]
        assert "as your loot" in hint["text"]
        host.sync()
        assert hint["text"] not in "".join(host.heard)
        assert host.snapshot["hint"] is None
        assert "Ann asked for a hint." in [line["text"] for line in host.snapshot["chat"]]
        ann.do("move", prompt=hint["prompt"], action=hint["action"])
        assert ann.attempt("ask_hint", prompt=prompt)["error"] == "stale_prompt"
        assert ann.attempt("ask_hint", prompt=table.state(0)["prompt"])["error"] == "wrong_moment"


def test_a_hard_bot_moves_at_a_live_table_and_no_table_loads_a_users_code(server):
    table = server.table(names=["Ann", "Bo"])
    with table.socket(table.host_token) as host:
        for name in ("os:getcwd", "search:9999999"):
            assert host.attempt("set_bot", seat=2, bot=name)["error"] == "bad_request"
        host.do("set_bot", seat=2, bot="search")
        host.do("start")
        host.until(lambda snapshot: snapshot["position"]["to_act"] == [0, 1])
    assert "bot failed" not in server.output


def test_a_player_who_is_alone_is_not_told_of_her_own_hint(server):
    table = server.table(names=["Ann"], start=True)
    with table.socket(table.host_token) as host, table.socket(table.tokens[0]) as ann:
        host.do("allow_hints", allowed=True)
        assert hint_for(ann)["action"] in table.state(0)["legal_actions"]
        assert "Ann asked for a hint." not in [line["text"] for line in ann.sync()["chat"]]
