"""The hosting recipe's own nginx configuration, moved to loopback with a throwaway certificate."""

import re
import shutil
import socket
import subprocess

import pytest

from tests.support.chromium import TABLE_HOST
from tests.support.servers import ROOT, free_port, is_listening, wait_until
from tests.support.skips import missing


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class Nginx:
    def __init__(self, folder, upstream_port, prefix):
        self.folder, self.port = folder, free_port()
        self.url = f"https://{TABLE_HOST}:{self.port}{prefix}"
        program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or missing("nginx")
        certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        openssl = shutil.which("openssl") or missing("openssl")
        command = [openssl, *certificate.split(), "-subj", f"/CN={TABLE_HOST}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        site = (ROOT / "docs/hosting/nginx.conf").read_text()
        self.plain_port = free_port()
        self.hosts = ["127.0.0.1", "::1"] if has_ipv6() else ["127.0.0.1"]
        for written, here in {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]:80": f"listen [::1]:{self.plain_port}",
            "listen [::]:443": f"listen [::1]:{self.port}",
            "/etc/letsencrypt/live/kanasta.example.org": str(folder),
            "/var/log/nginx": str(folder),
            "127.0.0.1:8260": f"127.0.0.1:{upstream_port}",
            "location / {": f"location {prefix}/ {{",
            'Prefix ""': f'Prefix "{prefix}"',
        }.items():
            assert written in site
            site = site.replace(written, here)
        if "::1" not in self.hosts:
            site = re.sub(r"listen \[::1\].*", "", site)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}"
            f"http {{ access_log off; {scratch}\n{site} }}"
        )
        self.process = subprocess.Popen(
            [program, "-c", folder / "nginx.conf", "-e", folder / "main.log"]
        )
        wait_until(lambda: is_listening(self.port))

    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def stop(self):
        self.process.terminate()
        self.process.wait()


@pytest.fixture
def start_nginx(tmp_path):
    started = []

    def start(server, prefix=""):
        (folder := tmp_path / "nginx").mkdir()
        started.append(Nginx(folder, server.port, prefix))
        return started[-1]

    yield start
    for nginx in started:
        nginx.stop()
