from parlour.fanout.window import Window


def after_drawing(rooms, seconds=5):
    window = Window()
    for number in range(seconds * 20):
        window.count(rooms, number / 20)
    return window


def test_a_few_pens_wait_for_nothing():
    assert after_drawing(5).opening(5) == 0


def test_the_window_opens_with_the_load_up_to_its_limit():
    assert 0 < after_drawing(12).opening(5) < after_drawing(16).opening(5) < 1
    assert after_drawing(400).opening(5) == 1


def test_it_closes_again_when_the_pens_rest():
    assert after_drawing(400).opening(8) == 0
