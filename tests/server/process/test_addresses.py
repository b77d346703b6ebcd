import ifaddr
import pytest

from parley import ParleyError
from parley.server.addresses import Reach, read_public_url


def adapter(name, *ips):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        (
            [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1"), adapter("wlp3s0", "10.0.0.7")],
            ["10.0.0.7", "172.17.0.1"],
        ),
        (
            [
                adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
                adapter("Realtek PCIe GbE", "169.254.3.3"),
                adapter("Intel(R) Wi-Fi 6", ("fe80::1", 0, 0), "192.168.1.20"),
            ],
            ["192.168.1.20", "192.168.56.1"],
        ),
        ([adapter("utun3", "100.64.0.2"), adapter("en0", "172.20.10.2")], ["172.20.10.2", "100.64.0.2"]),
        ([adapter("lo", "127.0.0.1")], []),
    ],
    ids=["linux", "windows", "macos on a hotspot", "no network"],
)
def test_the_address_that_phones_can_reach_comes_first(monkeypatch, adapters, expected):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [address.url for address in Reach("0.0.0.0", 80).addresses()] == [
        f"http://{ip}:80" for ip in expected
    ]


def test_a_chosen_host_or_public_url_is_the_only_address():
    assert Reach("127.0.0.1", 80).addresses() == []
    assert [address.url for address in Reach("192.168.1.9", 80).addresses()] == ["http://192.168.1.9:80"]
    public = Reach("0.0.0.0", 80, read_public_url(" https://games.example.org/ "))
    assert [address.url for address in public.addresses()] == ["https://games.example.org"]


@pytest.mark.parametrize(
    "url",
    [
        "games.example.org",
        "ftp://x",
        "https://x/a b",
        "https://x/a/../b",
        "https://x//a",
        "https://x/a?b",
        "https://x:y",
        "http://",
        "",
    ],
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(ParleyError, match="--public-url allows"):
        read_public_url(url)
