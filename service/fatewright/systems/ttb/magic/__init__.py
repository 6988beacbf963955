"""Magic: building spells from Magia and Immuto, casting them, and countering them."""
