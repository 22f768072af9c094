"""The rules of blackjack: cards, hands, the shoe and the round. Standard library only."""
