"""Pebble, an authority that issues real certificates, on loopback and with a DNS server of its own."""

import json
import os
import ssl
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

from tests.support.nginx import make_certificate
from tests.support.programs import free_port, listening, program
from tests.support.tunnel import NAME

QUIET = {"stdout": subprocess.DEVNULL}


@dataclass
class Authority:
    """Give Parlour `domain` and `caddy_options`. `trust` accepts what this authority has issued, and nothing else."""

    domain: str
    caddy_options: str
    http_port: int
    trust: ssl.SSLContext


@contextmanager
def running_pebble(folder):
    acme, management, dns, dns_management, http, https = (free_port() for _ in range(6))
    certificate = make_certificate(folder / "pebble")
    config = {
        "listenAddress": f"127.0.0.1:{acme}",
        "managementListenAddress": f"127.0.0.1:{management}",
        "certificate": str(certificate),
        "privateKey": str(certificate.with_name("privkey.pem")),
        "httpPort": http,
        "tlsPort": https,
    }
    (folder / "pebble.json").write_text(json.dumps({"pebble": config}))
    resolver = [program("pebble-challtestsrv"), f"-dns01=127.0.0.1:{dns}", f"-management=127.0.0.1:{dns_management}"]
    resolver += ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv4=127.0.0.1", "-defaultIPv6="]
    pebble = [program("pebble"), "-config", folder / "pebble.json", "-dnsserver", f"127.0.0.1:{dns}"]
    prompt = os.environ | {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
    options = f"""
        http_port {http}
        https_port {https}
        default_bind 127.0.0.1
        cert_issuer acme {{
            dir https://127.0.0.1:{acme}/dir
            test_dir https://127.0.0.1:{acme}/dir
            trusted_roots {certificate}
        }}
    """
    with listening(resolver, dns_management, **QUIET), listening(pebble, management, env=prompt, **QUIET):
        root = httpx.get(
            f"https://127.0.0.1:{management}/roots/0", verify=ssl.create_default_context(cafile=certificate)
        )
        yield Authority(f"{NAME}:{https}", options, http, ssl.create_default_context(cadata=root.text))


def has_certificate(authority):
    """Whether Parlour is ready behind a certificate from this authority."""
    port = authority.domain.partition(":")[2]
    with httpx.Client(verify=authority.trust) as client:
        try:
            url, headers = f"https://127.0.0.1:{port}/readyz", {"Host": authority.domain}
            return client.get(url, headers=headers, extensions={"sni_hostname": NAME}).is_success
        except httpx.TransportError:
            return False
