import httpx


def test_a_standing_link_keeps_to_the_password_and_the_rate_and_knows_its_maker(serve):
    server = serve(PARLOUR_ROOM_PASSWORD="sesame", PARLOUR_ROOMS_PER_MINUTE="3", PARLOUR_SITE_NAME="Year 8")
    with httpx.Client(base_url=f"{server.url}/api") as api:
        room = api.post("/rooms", json={"name": "Ann", "password": "sesame"}).json()
        owner = {"Authorization": f"Bearer {room['token']}"}
        link = api.post(f"/rooms/{room['code']}/link", headers=owner).json()

        def arrive(name, **more):
            return api.post(f"/links/{link['key']}/seats", json={"name": name, **more}).json()

        assert arrive("Bob")["code"] == room["code"]
        assert arrive("Eve", secret=link["key"])["code"] == "not_maker"
        assert arrive("Ann", secret=link["secret"], token=room["token"]) == {**room, "fresh": False}
        api.delete(f"/rooms/{room['code']}", headers=owner)
        assert api.get(f"/links/{link['key']}").json() == {"code": None}
        assert arrive("Ann", secret=link["secret"])["code"] == "wrong_password"
        again = arrive("Bob", password="sesame")
        assert api.get(f"/links/{link['key']}").json() == {"code": again["code"]}
        api.delete(f"/rooms/{again['code']}", headers={"Authorization": f"Bearer {again['token']}"})
        assert arrive("Bob", password="sesame")["code"] == "rate_limited"
    assert httpx.get(f"{server.url}/manifest.webmanifest").json()["name"] == "Year 8"


def test_a_guest_cannot_take_the_wait_out_of_a_link_and_a_home_screen_starts_at_it(two_workers):
    with httpx.Client(base_url=two_workers[0].url) as site:
        room = site.post("/api/rooms", json={"name": "Ann"}).json()
        owner = {"Authorization": f"Bearer {room['token']}"}
        link = site.post(f"/api/rooms/{room['code']}/link", headers=owner, json={"guests_wait": True}).json()
        site.delete(f"/api/rooms/{room['code']}", headers=owner)

        def arrive(key, **more):
            return site.post(f"/api/links/{key}/seats", json={"name": "Ann", **more}).json()

        assert arrive(link["key"])["code"] == "not_open"
        elsewhere = arrive("0" + link["key"][1:])
        assert arrive(link["key"], secret=link["secret"])["code"] != elsewhere["code"]

        def start_url(start):
            return site.get("/manifest.webmanifest", params={"start": start}).json()["start_url"]

        assert start_url(f"l/Środa/{link['key']}") == f"./l/%C5%9Aroda/{link['key']}"
        assert start_url(f"l/../{link['key']}") == start_url("//example.org") == "./"
