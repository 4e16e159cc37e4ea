"""The addresses that the app, and the hosting recipe's nginx, listen on."""

import socket
import ssl
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

import pytest


@pytest.mark.parametrize(
    ("proxies", "arguments", "host"),
    [("0", [], "0.0.0.0"), ("1", [], "127.0.0.1"), ("1", ["--host", "0.0.0.0"], "0.0.0.0")],
)
def test_behind_a_proxy_the_default_is_loopback(
    run, tmp_path, monkeypatch, proxies, arguments, host
):
    def open_nothing(*_, **__):
        raise OSError

    monkeypatch.setattr(socket, "create_server", open_nothing)
    monkeypatch.setenv("SCOREKEEPER_PROXIES", proxies)
    assert f"Cannot listen on {host}," in run(*arguments, "--data", tmp_path).stderr


def test_behind_a_proxy_links_are_listed_at_the_address_that_listens(run, tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_PROXIES", "1")
    listing = run("groups", "--add", "Cuma", "--data", tmp_path).stdout
    assert "http://127.0.0.1:8260/join/" in listing


def test_nginx_answers_on_ipv6_too_where_the_machine_has_it(start_server, start_nginx):
    nginx = start_nginx(start_server(PROXIES=1))
    trust = ssl.create_default_context(cafile=nginx.folder / "fullchain.pem")
    trust.check_hostname = False
    for host in nginx.hosts:
        for connection, status in (
            (HTTPConnection(host, nginx.plain_port), 301),
            (HTTPSConnection(host, nginx.port, context=trust), 200),
        ):
            with closing(connection):
                connection.request("GET", "/health")
                assert connection.getresponse().status == status
