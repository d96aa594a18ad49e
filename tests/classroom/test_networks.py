"""Which address a room offers, and what it does when the computer's network changes.

Interfaces and routes are made up, and addresses on loopback stand for networks.
"""

import socket
import time
from types import SimpleNamespace
from unittest.mock import MagicMock
from urllib.parse import urlsplit

import psutil
import pytest

from multiwidgets.activities.classroom.devices import listener
from multiwidgets.hosts.live import addresses
from tests.classroom.tablets import inside, press, try_press

SCHOOL, CAFE = "127.0.0.2", "127.0.0.3"
WIFI = "10.1.2.3", "A4-C3-F0-11-22-33"


@pytest.fixture
def computer(monkeypatch):
    """Gives it adapters and a default route. Returns the socket that looks the route up."""

    def made(adapters, route):
        found = {
            name: [
                SimpleNamespace(family=psutil.AF_LINK, address=hardware),
                SimpleNamespace(family=socket.AF_INET, address=address),
            ]
            for name, (address, hardware) in adapters.items()
        }
        states = dict.fromkeys(found, SimpleNamespace(isup=True))
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        module = MagicMock(AF_INET=socket.AF_INET, SOCK_DGRAM=socket.SOCK_DGRAM)
        line = module.socket.return_value.__enter__.return_value
        line.getsockname.return_value = route, 50_000
        line.connect.side_effect = None if route else OSError("Network is unreachable")
        monkeypatch.setattr(addresses, "socket", module)
        return module.socket

    return made


@pytest.mark.parametrize(
    ("name", "other", "route"),
    [
        ("Ethernet 2", ("192.168.56.1", "12-34-56-78-9A-BC"), WIFI[0]),  # of no maker that we know
        ("Ethernet 2", ("192.168.56.1", "0A-00-27-00-00-0B"), None),  # VirtualBox, and no internet
        ("Ethernet 2", ("10.8.0.6", "00-05-9A-3C-7A-00"), "10.8.0.6"),  # a VPN that has the route
        ("tun0", ("10.8.0.6", ""), "10.8.0.6"),
        ("docker0", ("172.17.0.1", "02:42:ac:11:00:01"), None),
    ],
)
def test_the_real_network_comes_first(computer, name, other, route):
    computer({name: other, "Wi-Fi": WIFI}, route)
    assert addresses.own_addresses() == [WIFI[0], other[0]]


def test_a_virtual_switch_that_has_the_default_route_is_the_real_network(computer):
    computer({"Wi-Fi": WIFI, "vEthernet (External)": ("10.9.9.9", "")}, "10.9.9.9")
    assert addresses.own_addresses()[0] == "10.9.9.9"


def test_the_route_is_looked_up_only_to_choose_and_nothing_is_sent(computer):
    useless = {"lo": ("127.0.0.1", ""), "en0": ("169.254.1.1", "")}
    new_socket = computer({**useless, "Wi-Fi": WIFI}, WIFI[0])
    assert (addresses.own_addresses(), new_socket.called) == ([WIFI[0]], False)
    new_socket = computer({"Ethernet": ("10.9.9.9", ""), "Wi-Fi": WIFI}, WIFI[0])
    addresses.own_addresses()
    new_socket.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    calls = new_socket.return_value.__enter__.return_value.method_calls
    assert [name for name, _, _ in calls] == ["connect", "getsockname"]


@pytest.fixture
def networks(monkeypatch):
    """The computer's addresses, for a test to change."""
    found = [SCHOOL]
    monkeypatch.setattr(listener, "own_addresses", found.copy)
    monkeypatch.setattr(listener, "_LOOKS_EVERY", 0)
    return found


@pytest.fixture
def at_school(networks, open_room):
    room = open_room(host=None)
    open_it(room)
    return room


def open_it(room):
    return press(room, "open_room", way=None, jupyter="")


def after_a_tick(room):
    inside(room, lambda inner: inner._tick())
    return press(room, "hello")


def is_listening(host, port):
    with socket.socket() as line:
        return line.connect_ex((host, port)) == 0


def test_on_another_network_the_room_waits_for_the_teacher(at_school, networks, join):
    room, old = at_school, after_a_tick(at_school)["entrance"]
    port = urlsplit(room.url).port
    join(room, "Ada")
    press(room, "lock", locked=True)
    networks[:] = [CAFE]
    view = after_a_tick(room)
    assert (view["entrance"], view["obstacle"]) == (None, "network")
    assert (is_listening(SCHOOL, port), is_listening(CAFE, port)) == (False, False)
    view = open_it(room)
    assert (urlsplit(view["entrance"]["url"]).hostname, view["obstacle"]) == (CAFE, None)
    assert view["entrance"]["qr"] != old["qr"]
    # Her browser keeps a key for each address, so here she is a new device.
    assert join(room, "Ada").view["phase"] == "seated"


def test_a_kernel_that_restarts_during_a_break_in_the_wifi_waits_for_it(networks):
    again = listener.Listener(listener.Address(SCHOOL, 0, open_at=time.time()), None, None)
    networks.clear()
    again.open_for_cell(None, None)
    again.note_time(time.time())
    assert (again.obstacle(None), again.address.open_at > 0) == ("network", True)


def test_after_a_short_break_in_the_wifi_the_class_goes_on(at_school, networks, join):
    url, ada = at_school.url, join(at_school, "Ada")
    networks.clear()
    assert after_a_tick(at_school)["entrance"] is None
    networks.append(SCHOOL)
    assert (after_a_tick(at_school)["obstacle"], at_school.url) == (None, url)
    ada.connect()
    assert ada.view["phase"] == "seated"


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_cafe_that_gives_out_the_schools_address_gets_no_room(
    at_school, networks, wait_hours, is_asleep
):
    port = urlsplit(at_school.url).port
    if not is_asleep:
        networks.clear()
        after_a_tick(at_school)
    wait_hours(0.3)
    networks[:] = [SCHOOL]
    assert [after_a_tick(at_school)["obstacle"] for _ in range(2)] == ["network"] * 2
    assert not is_listening(SCHOOL, port)


def test_a_long_lesson_on_one_network_is_not_broken_off(at_school, wait_hours):
    for _ in range(6):
        wait_hours(0.2)
        assert after_a_tick(at_school)["entrance"]


def test_a_room_that_was_shut_stays_shut_when_its_network_is_there(at_school):
    press(at_school, "shut_room")
    view = after_a_tick(at_school)
    assert (view["entrance"], view["obstacle"]) == (None, None)


def test_a_virtual_adapter_that_was_once_the_only_one_is_not_kept(at_school, networks, monkeypatch):
    monkeypatch.setattr(listener, "is_virtual", lambda address: address == SCHOOL)
    press(at_school, "shut_room")
    networks.insert(0, CAFE)
    assert open_it(at_school)["entrance"]["way"] == CAFE


def test_a_room_that_was_asked_to_be_on_every_network_follows_by_itself(
    networks, open_room, monkeypatch
):
    on_any = listener.Server
    monkeypatch.setattr(listener, "Server", lambda _, *rest, **more: on_any(SCHOOL, *rest, **more))
    room = open_room(host="0.0.0.0")
    networks[:] = [CAFE]
    assert urlsplit(after_a_tick(room)["entrance"]["url"]).hostname == CAFE


def test_colab_opens_no_room_on_its_private_address(networks, open_room, monkeypatch):
    monkeypatch.setenv("COLAB_RELEASE_TAG", "release")
    room = open_room(host=None)
    assert press(room, "hello")["obstacle"] == "colab"
    ack = try_press(room, "open_room", way=None, jupyter="")
    assert (ack["error"].startswith("Colab has no live class"), room.url) == (True, None)
