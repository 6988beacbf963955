import hashlib
import hmac

from fatewright.chance import Source, Stream, commitment, cut_key

FATE = [f"{value}{suit}" for suit in "RTCM" for value in range(1, 14)] + ["BJ", "RJ"]


def words(key, message):
    block = hmac.new(key.encode(), message.encode(), hashlib.sha256).digest()
    return [int.from_bytes(block[i : i + 4], "big") for i in range(0, 32, 4)]


def test_the_published_vectors():
    assert commitment("malifaux") == "9ec42888470b619befbce67049d97d7bee820038a20758e9176b73f47278b527"
    source = Source("malifaux")
    assert source.shuffle("fate", FATE)[:8] == ["11M", "1C", "4C", "11T", "3T", "11R", "8C", "5R"]
    assert source.shuffle("fate", FATE)[:4] == ["11C", "2M", "12T", "10T"]


def test_each_roll_is_one_use_of_the_cup():
    source = Source("seed")
    for use in range(3):
        first, second = words("seed", f"dice:{use}:0")[:2]
        assert source.roll([6, 20]) == [first % 6 + 1, second % 20 + 1]


def test_words_that_would_bias_a_number_are_passed_over():
    bound = 2**31 + 1
    fair = [word for word in words("seed", "x:0:0") if word < bound]
    assert len(fair) < 8
    stream = Stream("seed", "x", 0)
    assert [stream.below(bound) for _ in fair] == fair


def test_a_cut_chains_the_key():
    assert cut_key("seed", "é") == hmac.new(b"seed", "cut:é".encode(), hashlib.sha256).hexdigest()


def test_stacked_faces_come_first_and_wait_for_a_die_that_has_them():
    source = Source("seed", stacked_faces=[3, 17])
    assert source.roll([6, 6])[0] == 3
    assert source.roll([20]) == [17]
