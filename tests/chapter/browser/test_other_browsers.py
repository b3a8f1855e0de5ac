"""Math, every widget, Run and Check in Firefox and WebKit. smoke.html clicks."""

import json
import os
import queue
import re
import shutil
import signal
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from chapter.browser.run_controls import require_runtime
from elastic_net_chapter.project import LANGUAGES


class Handler(SimpleHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/seen":
            self.server.seen.put(json.loads(body))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


def firefox(home, port):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    # Our server stands in as the proxy, so Firefox's errands never leave the machine.
    settings = {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": port,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "browser.preonboarding.enabled": False,
        "app.normandy.enabled": False,
        "dom.push.connection.enabled": False,
    }
    lines = [f'user_pref("{key}", {json.dumps(it)});' for key, it in settings.items()]
    (home / "user.js").write_text("\n".join(lines))
    return program and [program, "--headless", "--no-remote", "--profile", home]


def webkit(home, port):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return program and shutil.which("xvfb-run") and ["xvfb-run", "-a", program]


def widgets_by_page(site):
    found = {}
    for file in [site / "index.html", *site.glob("*/index.html")]:
        names = re.findall(r'data-widget="(\w+)"', file.read_text(encoding="utf-8"))
        if names and file.parent.name not in LANGUAGES:
            found[file.relative_to(site).as_posix()] = names
    return found


@pytest.mark.parametrize("browser_command", [firefox, webkit])
def test_math_every_widget_run_and_check(browser_command, site, tmp_path):
    require_runtime(site)
    widgets = widgets_by_page(site)
    assert "explorer" in widgets["index.html"]
    served, home = tmp_path / "served", tmp_path / "home"
    served.mkdir(), home.mkdir()
    (served / "chapter").symlink_to(site)
    shutil.copy(Path(__file__).with_name("smoke.html"), served)
    (served / "widgets.json").write_text(json.dumps(widgets))
    handler = partial(Handler, directory=served)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if not (command := browser_command(home, server.server_port)):
            stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
            stop(f"{browser_command.__name__} is not installed")
        server.seen = queue.Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        process = subprocess.Popen(
            [*command, f"http://127.0.0.1:{server.server_port}/smoke.html"],
            env={"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home},
            start_new_session=True,  # so that it and its helpers can be ended together
        )
        try:
            seen = server.seen.get(timeout=300)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            server.shutdown()
    assert seen == {
        "fraction_is_stacked": True,
        "redrawn": {name: True for names in widgets.values() for name in names},
        "editor_has_the_edit": True,
        "printed": "[1. 3.] 442 3.141592653589793\n",
        "status": "",
        "solved": True,
        "errors": [],
    }
