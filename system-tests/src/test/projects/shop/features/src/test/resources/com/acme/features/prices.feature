Feature: Prices

  Scenario: Two coffees
    Then 2 coffees cost 6

  Scenario: A discount
    Then 10 coffees cost 25
