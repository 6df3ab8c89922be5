import re

import httpx
import pytest

from tests.support.clients import Party
from tests.support.nginx import running_nginx
from tests.support.programs import free_port


@pytest.mark.parametrize("root_path", ["", "/games/parlour"])
async def test_a_room_is_served_over_tls_while_one_server_is_down(serve, monkeypatch, root_path):
    server = serve(PARLOUR_TRUSTED_PROXIES="127.0.0.1", PARLOUR_ROOT_PATH=root_path)
    with running_nginx([free_port(), server], tls=True, root_path=root_path) as nginx:
        monkeypatch.setenv("SSL_CERT_FILE", str(nginx.certificate))
        async with Party(httpx.create_ssl_context()) as party:
            ann, bob = await party.room([nginx])
            await ann.do("say", text="Hello")
            await bob.until(lambda: bob.heard() == ["Hello"])

            page = await party.http.get(f"{nginx.url}/r/{ann.code}")
            assert f'<base href="{root_path}/"' in page.text
            assert "max-age" in page.headers["Strict-Transport-Security"]
            assert page.headers["Cross-Origin-Opener-Policy"] == "same-origin"
            script = httpx.URL(f"{nginx.url}/").join(re.search(r'<script[^>]* src="([^"]+)"', page.text)[1])
            assert (await party.http.get(script)).status_code == 200

            over_ipv6 = nginx.url.replace("127.0.0.1", "[::1]")
            assert (await party.http.get(f"{over_ipv6}/api/rooms/{ann.code}")).status_code == 200

            own_page = {"Origin": nginx.url.removesuffix(root_path)}
            assert (await party.http.get(f"{nginx.url}/api/rooms", headers=own_page)).status_code == 200
            assert (await party.http.get(f"{nginx.url}/metrics")).status_code == 404
            too_big = await ann.request("PUT", "/words", content=b"a" * (2**20 + 1))
            assert too_big.json()["code"] == "too_big"
            plain = await party.http.get(f"{nginx.redirecting_url}{root_path}/r/ABCD")
            assert plain.headers["Location"] == f"https://127.0.0.1{root_path}/r/ABCD"
