"""The headers on every answer."""

from quart import Response, has_request_context, request

from parlour.worker import current_worker

CONTENT_POLICY = (
    "default-src 'self'",
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
)


async def add_headers(response: Response) -> Response:
    framers = " ".join(current_worker().settings.frame_ancestors)
    framing = "frame-ancestors " + (framers or "'none'")
    response.headers["Content-Security-Policy"] = "; ".join([*CONTENT_POLICY, framing])
    if not framers:
        response.headers["X-Frame-Options"] = "DENY"
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A room's code and a summary's key are in the address.
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cross-Origin-Resource-Policy", "same-origin")
    response.headers["Permissions-Policy"] = "camera=(), microphone=(), geolocation=()"
    # Browsers complain of this one on plain http.
    if has_request_context() and request.is_secure:
        response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
