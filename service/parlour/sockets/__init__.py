"""One WebSocket: its frames, its pacing and why it closes."""
