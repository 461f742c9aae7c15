# Made by `npm run generate`. Do not edit.
openapi: 3.1.0
info:
  title: Turnkeeper
  version: "1"
  description: |-
    A referee for tabletop skirmish games. The API only grows: tolerate unknown fields, keywords and event types.

    To try it, send `POST /v1/games`. Then give a token from its answer to Authorize, and put the `game.id` in place of the id of zeros in any other example.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
security:
  - {}
  - bearer: []
tags:
  - name: Rulesets
  - name: Creating games
  - name: Reading a game
  - name: Playing
  - name: Offers
  - name: The owner's
  - name: Lists
  - name: Accounts
  - name: Challenges and ratings
  - name: Saved scenarios
  - name: Tournaments
  - name: Proof
  - name: Streams
  - name: Records
  - name: Webhooks
  - name: Operating
paths:
  /v1/rulesets:
    get:
      tags:
        - Rulesets
      operationId: rulesets
      summary: Lists the games that the referee knows.
      description: Lists the games that the referee knows.
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesetList"
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/rulesets/{id}:
    get:
      tags:
        - Rulesets
      operationId: ruleset
      summary: Gives one ruleset, with its rules, actions and scenarios.
      description: Gives one ruleset, with its rules, actions and scenarios.
      parameters:
        - name: id
          in: path
          required: true
          description: The ruleset's id.
          schema:
            type: string
            maxLength: 100
          example: dark-horizon
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruleset"
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/scenarios/{ruleset}/{name}:
    get:
      tags:
        - Rulesets
      operationId: scenario
      summary: Gives a built-in or saved scenario, ready to edit and send back.
      description: Gives a built-in or saved scenario, ready to edit and send back.
      parameters:
        - name: ruleset
          in: path
          required: true
          description: The ruleset's id or, for a saved scenario, `@` and its account.
          schema:
            type: string
            maxLength: 100
          example: dark-horizon
        - name: name
          in: path
          required: true
          description: The part of the scenario's id after the slash.
          schema:
            type: string
            maxLength: 100
          example: fast-play
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties: {}
                description: A document that fits its ruleset's `scenarioSchema`.
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/scenarios/{ruleset}/{name}/board.svg:
    get:
      tags:
        - Rulesets
      operationId: scenarioSvg
      summary: Draws a built-in or saved scenario as SVG, as a game of it might begin.
      description: Draws a built-in or saved scenario as SVG, as a game of it might begin.
      parameters:
        - name: ruleset
          in: path
          required: true
          description: The ruleset's id or, for a saved scenario, `@` and its account.
          schema:
            type: string
            maxLength: 100
          example: dark-horizon
        - name: name
          in: path
          required: true
          description: The part of the scenario's id after the slash.
          schema:
            type: string
            maxLength: 100
          example: fast-play
      responses:
        "200":
          description: Done.
          content:
            image/svg+xml:
              schema:
                type: string
                description: An SVG document.
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/scenarios/validate:
    post:
      tags:
        - Rulesets
      operationId: validateScenario
      summary: Checks a scenario, and gives every problem at once.
      description: Checks a scenario, and gives every problem at once. Over REST the body may be the bare document, in JSON or YAML.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                scenario:
                  anyOf:
                    - type: string
                    - type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                  description: A built-in id such as `dark-horizon/fast-play`, a saved one such as `@ann/ambush`, a whole document, or one as YAML or JSON text.
                options:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                  description: Laid over the scenario's own `options`.
              required:
                - scenario
              additionalProperties: false
            example:
              scenario: dark-horizon/fast-play
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Validation"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games:
    post:
      tags:
        - Creating games
      operationId: createGame
      summary: Creates a game.
      description: Creates a game. Unless the server is open, it needs an API key.
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: A repeat gives the same games with further tokens. Without an API key, make it hard to guess.
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateGameInput"
            example:
              scenario: dark-horizon/fast-play
              seats:
                - seat: corpguard
                  bot: HEURISTIC
              clock:
                initialMs: 600000
                incrementMs: 5000
              diceMode: SEEDED
              seed: example
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGame"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    get:
      tags:
        - Lists
      operationId: games
      summary: Lists whole games in order of creation.
      description: Lists whole games in order of creation. Polling from `asOf` may repeat a change, but never misses one.
      parameters:
        - name: owner
          in: query
          required: false
          description: Only this account's games, or `*` for anybody's. By default the caller's, or anybody's without an API key.
          schema:
            type: string
        - name: tag
          in: query
          required: false
          description: Only games with this tag.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: status
          in: query
          required: false
          description: The status.
          schema:
            $ref: "#/components/schemas/GameStatus"
        - name: ruleset
          in: query
          required: false
          description: Only games of this ruleset.
          schema:
            type: string
        - name: player
          in: query
          required: false
          description: "Only games with this player: a seat's `player`, or else its account or bot."
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: ids
          in: query
          required: false
          description: Only these games.
          schema:
            maxItems: 500
            type: array
            items:
              type: string
              maxLength: 100
              description: The game's id.
        - name: updatedSince
          in: query
          required: false
          description: "Only games that have changed since this time: the `asOf` of an earlier list."
          schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
        - name: newestFirst
          in: query
          required: false
          description: Reverses the order. Send it again with each cursor.
          schema:
            type: boolean
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
        - name: omit
          in: query
          required: false
          description: Parts to leave out of the answer.
          schema:
            type: array
            items:
              type: string
              enum:
                - legalActions
                - state
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/batch:
    post:
      tags:
        - Creating games
      operationId: createGames
      summary: Creates a whole round, all or nothing.
      description: Creates a whole round, all or nothing.
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: A repeat gives the same games with further tokens. Without an API key, make it hard to guess.
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                items:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    $ref: "#/components/schemas/CreateGameInput"
                  description: Up to 500 games.
              required:
                - items
              additionalProperties: false
            example:
              items:
                - scenario: dark-horizon/fast-play
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGameList"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/forks:
    post:
      tags:
        - Creating games
      operationId: forkGame
      summary: Creates a game from any version of another, with fresh dice and tokens.
      description: Creates a game from any version of another, with fresh dice and tokens.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: A repeat gives the same games with further tokens. Without an API key, make it hard to guess.
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ForkGameInput"
            example: {}
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGame"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{id}:
    get:
      tags:
        - Reading a game
      operationId: game
      summary: Gives a game as it is now, or as it stood at any version.
      description: Gives a game as it is now, or as it stood at any version.
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: By default, the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/legal-actions:
    get:
      tags:
        - Reading a game
      operationId: legalActions
      summary: Lists what an awaited seat may do.
      description: Lists what an awaited seat may do. In a game that hides information, only that seat gets the options.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: Answer for this version, and not the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: odds
          in: query
          required: false
          description: Give each option its exact odds.
          schema:
            type: boolean
        - name: seat
          in: query
          required: false
          description: Where several seats are awaited, which. By default your own, or else the first.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: hints
          in: query
          required: false
          description: Give each option a label, and the place that it leads to.
          schema:
            type: boolean
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LegalActions"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/line-of-sight:
    get:
      tags:
        - Reading a game
      operationId: lineOfSight
      summary: Tests one line of sight as the attack rules do, and says what is in its way.
      description: Tests one line of sight as the attack rules do, and says what is in its way.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: Answer for this version, and not the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: from
          in: query
          required: true
          description: A figure's id, or `x,y`.
          schema:
            type: string
            maxLength: 80
          example: 1,1
        - name: facing
          in: query
          required: false
          description: Without it, a figure looks the way it faces, and a position all round.
          schema:
            type: integer
            minimum: 0
            maximum: 359
        - name: to
          in: query
          required: true
          description: A figure's id, or `x,y`.
          schema:
            type: string
            maxLength: 80
          example: 2,1
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LineOfSight"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/visibility:
    get:
      tags:
        - Reading a game
      operationId: visibility
      summary: Gives every cell and figure that passes the line-of-sight test from one place.
      description: Gives every cell and figure that passes the line-of-sight test from one place.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: Answer for this version, and not the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: from
          in: query
          required: true
          description: A figure's id, or `x,y`.
          schema:
            type: string
            maxLength: 80
          example: 1,1
        - name: facing
          in: query
          required: false
          description: Without it, a figure looks the way it faces, and a position all round.
          schema:
            type: integer
            minimum: 0
            maximum: 359
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Visibility"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/reach:
    get:
      tags:
        - Reading a game
      operationId: reach
      summary: Gives where a figure can move to with what it has left now, for drawing.
      description: Gives where a figure can move to with what it has left now, for drawing.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: Answer for this version, and not the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: figure
          in: query
          required: true
          description: The figure's id.
          schema:
            type: string
            maxLength: 80
          example: rif
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reach"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/advice:
    get:
      tags:
        - Reading a game
      operationId: advice
      summary: Says how a figure can get to a place, or why it may not go there or attack what is there.
      description: Says how a figure can get to a place, or why it may not go there or attack what is there.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: Answer for this version, and not the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: figure
          in: query
          required: true
          description: The figure's id.
          schema:
            type: string
            maxLength: 80
          example: rif
        - name: to
          in: query
          required: true
          description: Another figure's id, or `x,y`.
          schema:
            type: string
            maxLength: 80
          example: 2,1
        - name: seat
          in: query
          required: false
          description: Which seat, for an account that holds several in the game.
          schema:
            type: string
            minLength: 1
            maxLength: 200
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Advice"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/log:
    get:
      tags:
        - Reading a game
      operationId: log
      summary: Reads a game's log.
      description: Reads a game's log. Entry 0 holds the set-up.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: Answer for this version, and not the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: after
          in: query
          required: false
          description: Only entries after this version. Without it, they start at 0.
          schema:
            type: integer
            minimum: -1
            maximum: 2147483647
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 1000 by default, and up to 1000."
          schema:
            default: 1000
            type: integer
            minimum: 1
            maximum: 1000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LogPage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/board.svg:
    get:
      tags:
        - Reading a game
      operationId: boardSvg
      summary: Draws the board as SVG.
      description: Draws the board as SVG.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: version
          in: query
          required: false
          description: Answer for this version, and not the latest.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: visibleFrom
          in: query
          required: false
          description: Shade what this figure, or `x,y`, cannot see.
          schema:
            type: string
            maxLength: 80
      responses:
        "200":
          description: Done.
          content:
            image/svg+xml:
              schema:
                type: string
                description: An SVG document.
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/actions:
    post:
      tags:
        - Playing
      operationId: submitAction
      summary: Takes an action for the caller's seat, and answers once it is committed.
      description: Takes an action for the caller's seat, and answers once it is committed.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: wait
          in: query
          required: false
          description: Seconds to wait, 60 at most, for the caller's turn or the game's end.
          schema:
            type: number
            minimum: 0
            maximum: 60
        - name: odds
          in: query
          required: false
          description: Give each option its exact odds.
          schema:
            type: boolean
        - name: hints
          in: query
          required: false
          description: Give each option a label, and the place that it leads to.
          schema:
            type: boolean
        - name: omit
          in: query
          required: false
          description: Parts to leave out of the answer.
          schema:
            type: array
            items:
              type: string
              enum:
                - legalActions
                - state
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                action:
                  $ref: "#/components/schemas/ActionInput"
                expectedVersion:
                  description: Refuse the action unless the decision is still the one that was awaited at this version.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                rolls:
                  description: TABLE dice. Each roll takes the next faces of its purpose, and any left over are ignored.
                  maxItems: 2000
                  type: array
                  items:
                    $ref: "#/components/schemas/RollInput"
                seat:
                  description: Which seat, for an account that holds several in the game.
                  type: string
                  minLength: 1
                  maxLength: 200
                odds:
                  description: An option's own. It is ignored.
                hint:
                  description: An option's own. It is ignored.
              required:
                - action
              additionalProperties: false
            example:
              action:
                type: enter
                figure: rif
              expectedVersion: 0
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Submitted"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/actions/preview:
    post:
      tags:
        - Playing
      operationId: previewAction
      summary: Judges a submission and gives its odds.
      description: Judges a submission and gives its odds. It rolls nothing and stores nothing.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                action:
                  $ref: "#/components/schemas/ActionInput"
                expectedVersion:
                  description: Refuse the action unless the decision is still the one that was awaited at this version.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                rolls:
                  description: TABLE dice. Each roll takes the next faces of its purpose, and any left over are ignored.
                  maxItems: 2000
                  type: array
                  items:
                    $ref: "#/components/schemas/RollInput"
                seat:
                  description: Which seat, for an account that holds several in the game.
                  type: string
                  minLength: 1
                  maxLength: 200
                odds:
                  description: An option's own. It is ignored.
                hint:
                  description: An option's own. It is ignored.
              required:
                - action
              additionalProperties: false
            example:
              action:
                type: enter
                figure: rif
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preview"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/turn:
    get:
      tags:
        - Playing
      operationId: turn
      summary: Answers as soon as the caller's seat may act or the game is over, or after `wait` seconds with no options.
      description: Answers as soon as the caller's seat may act or the game is over, or after `wait` seconds with no options.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: wait
          in: query
          required: false
          description: Seconds to wait, 60 at most, for the caller's turn or the game's end.
          schema:
            default: 0
            type: number
            minimum: 0
            maximum: 60
        - name: seat
          in: query
          required: false
          description: Which seat, for an account that holds several in the game.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: odds
          in: query
          required: false
          description: Give each option its exact odds.
          schema:
            type: boolean
        - name: hints
          in: query
          required: false
          description: Give each option a label, and the place that it leads to.
          schema:
            type: boolean
        - name: omit
          in: query
          required: false
          description: Parts to leave out of the answer.
          schema:
            type: array
            items:
              type: string
              enum:
                - legalActions
                - state
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Turn"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/turns:
    get:
      tags:
        - Playing
      operationId: myTurns
      summary: Lists each seat of the caller's account that may act, with its game, waiting for one if there is none.
      description: Lists each seat of the caller's account that may act, with its game, waiting for one if there is none.
      parameters:
        - name: wait
          in: query
          required: false
          description: Seconds to wait, 60 at most, for the caller's turn or the game's end.
          schema:
            default: 0
            type: number
            minimum: 0
            maximum: 60
        - name: owner
          in: query
          required: false
          description: Only games that this account created.
          schema:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        - name: tag
          in: query
          required: false
          description: Only games with this tag.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
        - name: odds
          in: query
          required: false
          description: Give each option its exact odds.
          schema:
            type: boolean
        - name: hints
          in: query
          required: false
          description: Give each option a label, and the place that it leads to.
          schema:
            type: boolean
        - name: omit
          in: query
          required: false
          description: Parts to leave out of the answer.
          schema:
            type: array
            items:
              type: string
              enum:
                - legalActions
                - state
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TurnList"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/ready:
    post:
      tags:
        - Playing
      operationId: ready
      summary: Checks the caller's seats in, in a game whose clock has `graceMs`.
      description: Checks the caller's seats in, in a game whose clock has `graceMs`. A repeat does nothing.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  description: Which seat, for an account that holds several in the game.
                  type: string
                  minLength: 1
                  maxLength: 200
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/resign:
    post:
      tags:
        - Playing
      operationId: resign
      summary: Takes the caller's seat out of the game, at any time.
      description: Takes the caller's seat out of the game, at any time. The game ends if one seat or team is left.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  description: Which seat, for an account that holds several in the game.
                  type: string
                  minLength: 1
                  maxLength: 200
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/simulate:
    post:
      tags:
        - Playing
      operationId: simulate
      summary: Plays steps on a scenario, a state or a game's version.
      description: Plays steps on a scenario, a state or a game's version. It stores nothing, and never uses the game's dice.
      parameters:
        - name: odds
          in: query
          required: false
          description: Give each option its exact odds.
          schema:
            type: boolean
        - name: hints
          in: query
          required: false
          description: Give each option a label, and the place that it leads to.
          schema:
            type: boolean
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SimulateInput"
            example:
              scenario: dark-horizon/fast-play
              seed: example
              steps:
                - action:
                    type: enter
                    figure: rif
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Simulation"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/offers:
    post:
      tags:
        - Offers
      operationId: makeOffer
      summary: Offers a draw, a take-back or an abort.
      description: Offers a draw, a take-back or an abort. Every other seat must accept it before the next move.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  description: Which seat, for an account that holds several in the game.
                  type: string
                  minLength: 1
                  maxLength: 200
                kind:
                  $ref: "#/components/schemas/OfferKind"
                toVersion:
                  description: The version that a TAKEBACK restores. By default, the one before the seat's last move.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
              required:
                - kind
              additionalProperties: false
            example:
              kind: DRAW
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/offers/accept:
    post:
      tags:
        - Offers
      operationId: acceptOffer
      summary: Accepts the open offer.
      description: Accepts the open offer. It takes effect once every other seat has.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  description: Which seat, for an account that holds several in the game.
                  type: string
                  minLength: 1
                  maxLength: 200
                kind:
                  $ref: "#/components/schemas/OfferKind"
                  description: Only if the open offer is of this kind.
                expectedVersion:
                  description: Only if the offer was open at this version.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/offers/decline:
    post:
      tags:
        - Offers
      operationId: declineOffer
      summary: Declines the open offer, or withdraws the seat's own.
      description: Declines the open offer, or withdraws the seat's own.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  description: Which seat, for an account that holds several in the game.
                  type: string
                  minLength: 1
                  maxLength: 200
                kind:
                  $ref: "#/components/schemas/OfferKind"
                  description: Only if the open offer is of this kind.
                expectedVersion:
                  description: Only if the offer was open at this version.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/adjudicate:
    post:
      tags:
        - The owner's
      operationId: adjudicate
      summary: The owner, or an ADMIN who has no seat in it, decides the game.
      description: The owner, or an ADMIN who has no seat in it, decides the game. After its end, this replaces the result.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                outcome:
                  $ref: "#/components/schemas/Outcome"
                winner:
                  description: The winning seat of a WIN.
                  type: string
                  minLength: 1
                  maxLength: 200
                winners:
                  description: In its place, several winning seats.
                  maxItems: 8
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 200
                    description: The seat.
                scores:
                  description: A seat that is left out gets what the rules give it.
                  maxItems: 8
                  type: array
                  items:
                    $ref: "#/components/schemas/ScoreInput"
                note:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: Why, for the log.
              required:
                - outcome
                - note
              additionalProperties: false
            example:
              outcome: DRAW
              note: Agreed at the table.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/rewind:
    post:
      tags:
        - The owner's
      operationId: rewind
      summary: The owner, or an ADMIN who has no seat in it, takes a running game back to an earlier version.
      description: The owner, or an ADMIN who has no seat in it, takes a running game back to an earlier version.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                toVersion:
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                  description: The version to restore.
                note:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: Why, for the log.
              required:
                - toVersion
                - note
              additionalProperties: false
            example:
              toVersion: 0
              note: Agreed at the table.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/pause:
    post:
      tags:
        - The owner's
      operationId: pause
      summary: The owner stops the clocks and all play.
      description: The owner stops the clocks and all play.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/resume:
    post:
      tags:
        - The owner's
      operationId: resume
      summary: The owner lets a paused game go on.
      description: The owner lets a paused game go on.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/add-time:
    post:
      tags:
        - The owner's
      operationId: addTime
      summary: The owner adds time to a seat's bank, and to its present or next decision.
      description: The owner adds time to a seat's bank, and to its present or next decision.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The seat.
                ms:
                  type: integer
                  minimum: 1
                  maximum: 1814400000
                  description: How much.
              required:
                - seat
                - ms
              additionalProperties: false
            example:
              seat: agents
              ms: 60000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recorded"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/seats/{seat}/token:
    post:
      tags:
        - The owner's
      operationId: replaceSeatToken
      summary: The owner gives a seat a new token.
      description: The owner gives a seat a new token. Its earlier ones stop working everywhere.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: seat
          in: path
          required: true
          description: The seat.
          schema:
            type: string
            minLength: 1
            maxLength: 200
          example: agents
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReplacedToken"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/games:
    get:
      tags:
        - Lists
      operationId: myGames
      summary: Lists every game in which the caller's account has a seat, private ones too.
      description: Lists every game in which the caller's account has a seat, private ones too.
      parameters:
        - name: owner
          in: query
          required: false
          description: Only this account's games. By default, anybody's.
          schema:
            type: string
        - name: tag
          in: query
          required: false
          description: Only games with this tag.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: status
          in: query
          required: false
          description: The status.
          schema:
            $ref: "#/components/schemas/GameStatus"
        - name: ruleset
          in: query
          required: false
          description: Only games of this ruleset.
          schema:
            type: string
        - name: player
          in: query
          required: false
          description: "Only games with this player: a seat's `player`, or else its account or bot."
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: ids
          in: query
          required: false
          description: Only these games.
          schema:
            maxItems: 500
            type: array
            items:
              type: string
              maxLength: 100
              description: The game's id.
        - name: updatedSince
          in: query
          required: false
          description: "Only games that have changed since this time: the `asOf` of an earlier list."
          schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
        - name: newestFirst
          in: query
          required: false
          description: Reverses the order. Send it again with each cursor.
          schema:
            type: boolean
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
        - name: omit
          in: query
          required: false
          description: Parts to leave out of the answer.
          schema:
            type: array
            items:
              type: string
              enum:
                - legalActions
                - state
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/standings:
    get:
      tags:
        - Lists
      operationId: standings
      summary: Adds up one owner's finished games that the caller may read, without forks, imports or aborts.
      description: Adds up one owner's finished games that the caller may read, without forks, imports or aborts.
      parameters:
        - name: tag
          in: query
          required: false
          description: Only games with this tag.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: owner
          in: query
          required: false
          description: By default the caller's account. Without an API key it is needed, but for games that were made without one.
          schema:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StandingList"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/accounts:
    post:
      tags:
        - Accounts
      operationId: createAccount
      summary: Signs up.
      description: Signs up. Unless sign-up is open, it needs an ADMIN key.
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: For ten minutes, a repeat gets the same API key. So make it hard to guess, as a random UUID is.
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 64
                  pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
                  description: An account's name.
              required:
                - name
              additionalProperties: false
            example:
              name: ann
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedAccount"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me:
    get:
      tags:
        - Accounts
      operationId: me
      summary: Says whose the caller's key is, and what it may do.
      description: Says whose the caller's key is, and what it may do.
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    delete:
      tags:
        - Accounts
      operationId: closeAccount
      summary: "Closes the caller's account for good: revokes its keys, and removes its webhooks, challenges and scenarios."
      description: "Closes the caller's account for good: revokes its keys, and removes its webhooks, challenges and scenarios."
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/keys:
    post:
      tags:
        - Accounts
      operationId: createKey
      summary: Makes another key for the caller's account.
      description: Makes another key for the caller's account.
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: For ten minutes, a repeat gets the same API key. So make it hard to guess, as a random UUID is.
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                scopes:
                  description: None beyond the caller's own, which are the default.
                  minItems: 1
                  maxItems: 4
                  type: array
                  items:
                    $ref: "#/components/schemas/Scope"
              additionalProperties: false
            example: {}
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApiKey"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    get:
      tags:
        - Accounts
      operationId: keys
      summary: Lists the working keys of the caller's account.
      description: Lists the working keys of the caller's account.
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApiKeyList"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    delete:
      tags:
        - Accounts
      operationId: revokeOtherKeys
      summary: Revokes every key of the account but the caller's in one step, as after a leak, and lists them.
      description: Revokes every key of the account but the caller's in one step, as after a leak, and lists them.
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApiKeyList"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/keys/{id}:
    delete:
      tags:
        - Accounts
      operationId: revokeKey
      summary: Revokes the caller's key, or another of its account's that has no scope beyond it.
      description: Revokes the caller's key, or another of its account's that has no scope beyond it.
      parameters:
        - name: id
          in: path
          required: true
          description: The key's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApiKey"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/challenges:
    post:
      tags:
        - Challenges and ratings
      operationId: createChallenge
      summary: Offers a game to anybody, to an account or to a bot.
      description: Offers a game to anybody, to an account or to a bot. No player will own it.
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateChallengeInput"
            example:
              scenario: dark-horizon/fast-play
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    get:
      tags:
        - Challenges and ratings
      operationId: challenges
      summary: Lists the open challenges that are offered to all, with those from and to the caller's account.
      description: Lists the open challenges that are offered to all, with those from and to the caller's account.
      parameters:
        - name: ruleset
          in: query
          required: false
          description: Only those of this ruleset.
          schema:
            type: string
        - name: rated
          in: query
          required: false
          description: Only rated ones, or only unrated ones.
          schema:
            type: boolean
        - name: mine
          in: query
          required: false
          description: Only those that the caller made, accepted or is invited to.
          schema:
            type: boolean
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengePage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/challenges/{id}:
    get:
      tags:
        - Challenges and ratings
      operationId: challenge
      summary: Gives one challenge.
      description: Gives one challenge. A closed one is kept for 30 days.
      parameters:
        - name: id
          in: path
          required: true
          description: The challenge's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/challenges/{id}/accept:
    post:
      tags:
        - Challenges and ratings
      operationId: acceptChallenge
      summary: Takes a seat.
      description: Takes a seat. The last one starts the game. A repeat does no harm.
      parameters:
        - name: id
          in: path
          required: true
          description: The challenge's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/challenges/{id}/decline:
    post:
      tags:
        - Challenges and ratings
      operationId: declineChallenge
      summary: Refuses an invitation, or gives an open seat back.
      description: Refuses an invitation, or gives an open seat back.
      parameters:
        - name: id
          in: path
          required: true
          description: The challenge's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/challenges/{id}/cancel:
    post:
      tags:
        - Challenges and ratings
      operationId: cancelChallenge
      summary: The challenger, or an ADMIN, takes it back.
      description: The challenger, or an ADMIN, takes it back.
      parameters:
        - name: id
          in: path
          required: true
          description: The challenge's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/rematch:
    post:
      tags:
        - Challenges and ratings
      operationId: rematch
      summary: Challenges a finished game's players again, unrated and with sides swapped.
      description: Challenges a finished game's players again, unrated and with sides swapped. If one of them has, it accepts.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/ratings:
    get:
      tags:
        - Challenges and ratings
      operationId: ratings
      summary: Lists the ratings of accounts and built-in bots, from the games of rated challenges.
      description: Lists the ratings of accounts and built-in bots, from the games of rated challenges.
      parameters:
        - name: ruleset
          in: query
          required: false
          description: Only those of this ruleset.
          schema:
            type: string
        - name: player
          in: query
          required: false
          description: Only those of this account or bot.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingPage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/scenarios/{name}:
    put:
      tags:
        - Saved scenarios
      operationId: saveScenario
      summary: Saves a scenario, in place of any of that name.
      description: Saves a scenario, in place of any of that name. Over REST the body may be the bare document, in JSON or YAML.
      parameters:
        - name: name
          in: path
          required: true
          description: The part of the scenario's id after the slash.
          schema:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          example: my-map
        - name: public
          in: query
          required: false
          description: Whether others may read it, and play it. False by default.
          schema:
            type: boolean
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                scenario:
                  anyOf:
                    - type: string
                    - type: object
                      propertyNames:
                        type: string
                      additionalProperties: {}
                  description: A built-in id such as `dark-horizon/fast-play`, a saved one such as `@ann/ambush`, a whole document, or one as YAML or JSON text.
                options:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
                  description: Laid over the scenario's own `options`.
                public:
                  description: Whether others may read it, and play it. False by default.
                  type: boolean
              required:
                - scenario
              additionalProperties: false
            example:
              scenario: dark-horizon/fast-play
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedScenario"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    get:
      tags:
        - Saved scenarios
      operationId: myScenario
      summary: Gives one of them, with its document.
      description: Gives one of them, with its document.
      parameters:
        - name: name
          in: path
          required: true
          description: The part of the scenario's id after the slash.
          schema:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          example: my-map
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedScenario"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    delete:
      tags:
        - Saved scenarios
      operationId: deleteScenario
      summary: Deletes a saved scenario.
      description: Deletes a saved scenario. Games and challenges keep their own copies.
      parameters:
        - name: name
          in: path
          required: true
          description: The part of the scenario's id after the slash.
          schema:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          example: my-map
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedScenario"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/scenarios:
    get:
      tags:
        - Saved scenarios
      operationId: myScenarios
      summary: Lists the caller's saved scenarios.
      description: Lists the caller's saved scenarios.
      parameters:
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedScenarioPage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments:
    post:
      tags:
        - Tournaments
      operationId: createTournament
      summary: Creates a tournament, on this server's boards or on real tables.
      description: Creates a tournament, on this server's boards or on real tables.
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateTournamentInput"
            example:
              name: Spring Open
              format: SWISS
              rounds: 4
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    get:
      tags:
        - Tournaments
      operationId: tournaments
      summary: Lists the tournaments that the caller may read.
      description: Lists the tournaments that the caller may read.
      parameters:
        - name: status
          in: query
          required: false
          description: The status.
          schema:
            $ref: "#/components/schemas/TournamentStatus"
        - name: owner
          in: query
          required: false
          description: Only those that this account created.
          schema:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        - name: member
          in: query
          required: false
          description: Only those that this account judges or has entered.
          schema:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 20 by default, and up to 100."
          schema:
            default: 20
            type: integer
            minimum: 1
            maximum: 100
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentPage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{id}:
    get:
      tags:
        - Tournaments
      operationId: tournament
      summary: Gives a tournament, with its entrants, rounds and standings.
      description: Gives a tournament, with its entrants, rounds and standings.
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    patch:
      tags:
        - Tournaments
      operationId: changeTournament
      summary: A judge renames a tournament, or changes how it goes on.
      description: A judge renames a tournament, or changes how it goes on. More rounds reopen one that is over.
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The tournament's name.
                rounds:
                  description: How many it is to have in all.
                  type: integer
                  minimum: 1
                  maximum: 256
                autoAdvance:
                  type: boolean
                  description: Whether the last result of a round starts the next. A judge starts the first.
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/finish:
    post:
      tags:
        - Tournaments
      operationId: finishTournament
      summary: A judge ends a tournament early, between two rounds.
      description: A judge ends a tournament early, between two rounds.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/entrants:
    post:
      tags:
        - Tournaments
      operationId: enterTournament
      summary: A judge enters a player, an account or a built-in bot.
      description: A judge enters a player, an account or a built-in bot. With none of them, the caller enters itself, or accepts a judge's entry.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                player:
                  description: A name. By default it is the account's or the bot's.
                  type: string
                  minLength: 1
                  maxLength: 200
                account:
                  description: The account whose keys play and report for it.
                  type: string
                  maxLength: 64
                  pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
                bot:
                  $ref: "#/components/schemas/Bot"
                level:
                  type: integer
                  minimum: 1
                  maximum: 5
                  description: The effort of SEARCH, from 1 to 5. Without one it is 3.
              additionalProperties: false
            example:
              player: Ann
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entrant"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/entrants/batch:
    post:
      tags:
        - Tournaments
      operationId: addEntrants
      summary: A judge enters many, all or nothing.
      description: A judge enters many, all or nothing. Over REST, the body may be the CSV file itself.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                items:
                  description: The entrants.
                  minItems: 1
                  maxItems: 2000
                  type: array
                  items:
                    $ref: "#/components/schemas/EntryInput"
                csv:
                  description: In their place, a sheet with a column `name`, `account` or `bot`.
                  type: string
              additionalProperties: false
            example:
              items:
                - player: Bob
          text/csv:
            schema:
              type: string
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AddedEntrants"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/entrants/{entrant}:
    patch:
      tags:
        - Tournaments
      operationId: changeEntrant
      summary: An entrant or a judge says which rounds it sits out.
      description: An entrant or a judge says which rounds it sits out. A judge may also rename it, or let it back in.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: entrant
          in: path
          required: true
          description: An entrant's id, or its name.
          schema:
            type: string
            maxLength: 200
          example: Ann
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  description: Its new name.
                  type: string
                  minLength: 1
                  maxLength: 200
                sitsOut:
                  description: All the coming rounds that it misses.
                  maxItems: 256
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 256
                withdrawn:
                  description: False lets it back in.
                  type: boolean
              additionalProperties: false
            example:
              sitsOut:
                - 3
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entrant"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/entrants/{entrant}/withdraw:
    post:
      tags:
        - Tournaments
      operationId: withdrawEntrant
      summary: An entrant leaves, or a judge takes it out.
      description: An entrant leaves, or a judge takes it out. It loses a game that it is playing.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: entrant
          in: path
          required: true
          description: An entrant's id, or its name.
          schema:
            type: string
            maxLength: 200
          example: Ann
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entrant"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/standings:
    get:
      tags:
        - Tournaments
      operationId: tournamentStandings
      summary: Gives a tournament's standings, with ranks and tie-breaks.
      description: Gives a tournament's standings, with ranks and tie-breaks.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentStandings"
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/standings.csv:
    get:
      tags:
        - Tournaments
      operationId: tournamentStandingsCsv
      summary: Gives the standings as CSV that opens in Excel.
      description: Gives the standings as CSV that opens in Excel.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            text/csv:
              schema:
                type: string
                description: CSV, behind a byte-order mark.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/games.csv:
    get:
      tags:
        - Tournaments
      operationId: tournamentGamesCsv
      summary: Gives every table and bye as CSV that opens in Excel.
      description: Gives every table and bye as CSV that opens in Excel.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            text/csv:
              schema:
                type: string
                description: CSV, behind a byte-order mark.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/changes:
    get:
      tags:
        - Tournaments
      operationId: tournamentChanges
      summary: "Gives a tournament's history: every change, with who made it and when."
      description: "Gives a tournament's history: every change, with who made it and when."
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentChangePage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/rounds:
    post:
      tags:
        - Tournaments
      operationId: startRound
      summary: A judge pairs the next round and starts its games, all or nothing.
      description: A judge pairs the next round and starts its games, all or nothing.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                pairings:
                  description: "Your own tables: each is two entrants in the order of the seats, or a preview's table."
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    anyOf:
                      - minItems: 2
                        maxItems: 2
                        type: array
                        items:
                          type: string
                          maxLength: 200
                          description: An entrant's id, or its name.
                      - type: object
                        properties:
                          seats:
                            minItems: 2
                            maxItems: 2
                            type: array
                            items:
                              type: object
                              properties:
                                seat:
                                  description: The seat.
                                  type: string
                                  minLength: 1
                                  maxLength: 200
                                entrant:
                                  type: string
                                  maxLength: 200
                                  description: An entrant's id, or its name.
                              required:
                                - entrant
                            description: Who sits where.
                        required:
                          - seats
                byes:
                  description: "With `pairings`: who scores a bye. By default, one entrant who is left over."
                  maxItems: 2000
                  type: array
                  items:
                    type: string
                    maxLength: 200
                    description: An entrant's id, or its name.
                preview:
                  description: Only show the round, and store nothing.
                  type: boolean
                startsAt:
                  description: Its games are paused until this time.
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
              additionalProperties: false
            example: {}
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentRound"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/rounds/{round}:
    get:
      tags:
        - Tournaments
      operationId: tournamentRound
      summary: Gives one round of a tournament.
      description: Gives one round of a tournament.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: round
          in: path
          required: true
          description: The round's number.
          schema:
            type: integer
            minimum: 1
          example: 1
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentRound"
        "304":
          description: It still has the ETag in `If-None-Match`.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    delete:
      tags:
        - Tournaments
      operationId: undoRound
      summary: A judge takes the last round back and aborts its games, unless somebody has moved or reported.
      description: A judge takes the last round back and aborts its games, unless somebody has moved or reported.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: round
          in: path
          required: true
          description: The round's number.
          schema:
            type: integer
            minimum: 1
          example: 1
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/rounds/{round}/tokens:
    post:
      tags:
        - Tournaments
      operationId: roundTokens
      summary: A judge gets seat tokens for the entrants that have no account.
      description: A judge gets seat tokens for the entrants that have no account. Earlier ones stay valid.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: round
          in: path
          required: true
          description: The round's number.
          schema:
            type: integer
            minimum: 1
          example: 1
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentRound"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/rounds/{round}/pause:
    post:
      tags:
        - Tournaments
      operationId: pauseRound
      summary: A judge pauses all the games of the last round.
      description: A judge pauses all the games of the last round.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: round
          in: path
          required: true
          description: The round's number.
          schema:
            type: integer
            minimum: 1
          example: 1
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentRound"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/rounds/{round}/resume:
    post:
      tags:
        - Tournaments
      operationId: resumeRound
      summary: A judge lets all its games go on, even before their `startsAt`.
      description: A judge lets all its games go on, even before their `startsAt`.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: round
          in: path
          required: true
          description: The round's number.
          schema:
            type: integer
            minimum: 1
          example: 1
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentRound"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{tournamentId}/rounds/{round}/tables/{table}/result:
    post:
      tags:
        - Tournaments
      operationId: reportResult
      summary: Reports or corrects a table's result.
      description: Reports or corrects a table's result. A judge's stands at once. On a real table, an entrant's stands when its opponent's agrees.
      parameters:
        - name: tournamentId
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: round
          in: path
          required: true
          description: The round's number.
          schema:
            type: integer
            minimum: 1
          example: 1
        - name: table
          in: path
          required: true
          description: The table's number.
          schema:
            type: integer
            minimum: 1
          example: 1
        - name: Idempotency-Key
          in: header
          required: false
          description: "Makes a retry safe: the same request with the same key is carried out once."
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                outcome:
                  $ref: "#/components/schemas/Outcome"
                winner:
                  type: string
                  maxLength: 200
                  description: An entrant's id, or its name.
                scores:
                  description: One for each entrant.
                  minItems: 2
                  maxItems: 2
                  type: array
                  items:
                    $ref: "#/components/schemas/TableScoreInput"
                noShow:
                  description: Whether whoever lost did not turn up.
                  type: boolean
                note:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: Why, for the log.
              required:
                - outcome
              additionalProperties: false
            example:
              outcome: WIN
              winner: Ann
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentTable"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/export:
    get:
      tags:
        - Proof
      operationId: exportGame
      summary: Gives a game's record.
      description: Gives a game's record. That of a running game leaves out the seed and any choice that is still secret.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameRecord"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/verify:
    post:
      tags:
        - Proof
      operationId: verifyGame
      summary: Replays a record and derives its dice, and names the first version at which it departs.
      description: Replays a record and derives its dice, and names the first version at which it departs.
      parameters: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameRecord"
            example:
              format: 2
              ruleset: dark-horizon
              dice:
                mode: SEEDED
                commitment: null
                seed: example
              result: null
              recordHash: null
              log:
                - version: 0
                  at: 1970-01-01T00:00:00.000Z
                  by: OWNER
                  seat: null
                  action: null
                  events:
                    - type: gameCreated
                      setup:
                        gameId: 00000000-0000-4000-8000-000000000000
                        ruleset: dark-horizon
                        scenario:
                          ruleset: dark-horizon
                          name: Fast Play
                          map:
                            - "################"
                            - "#.....#........#"
                            - "#.....D...##...A"
                            - "#..#..#...##...#"
                            - "#..#..#........#"
                            - "#.....####.###.#"
                            - B........#...#.#
                            - "#..##....D..C..#"
                            - "#..##....#...#.#"
                            - "#........##.##.#"
                            - "#..............#"
                            - "################"
                          figures:
                            - id: rif
                              side: agents
                              name: Rif Skapper
                              actionPoints: 13
                              weapon: shotgun
                              mods:
                                - TARGETING_EYE
                                - TMA
                            - id: lin
                              side: agents
                              name: Lin So
                              actionPoints: 8
                              weapon: smg
                              mods:
                                - SERVOS
                            - id: guard-1
                              side: corpguard
                              name: Guard 1
                              actionPoints: 8
                              weapon: smg
                              mods: []
                            - id: guard-2
                              side: corpguard
                              name: Guard 2
                              actionPoints: 8
                              weapon: smg
                              mods: []
                            - id: guard-3
                              side: corpguard
                              name: Guard 3
                              actionPoints: 8
                              weapon: smg
                              mods: []
                          options:
                            turns: 3
                            eyeOnSnapFire: true
                            armlessKicks: false
                        start: null
                        continues: null
                        seats:
                          - seat: agents
                            player: null
                            account: null
                            bot: null
                          - seat: corpguard
                            player: null
                            account: null
                            bot: null
                        tags: []
                        clock: null
                        startPaused: false
                        diceMode: SEEDED
                        commitment: null
                    - type: diceRolled
                      purpose: initiative
                      sides: 6
                      faces:
                        - 5
                        - 2
                      roller: agents
                    - type: diceRolled
                      purpose: initiative
                      sides: 6
                      faces:
                        - 2
                        - 3
                      roller: corpguard
                    - type: turnBegan
                      turn: 1
                      turnkeeper: agents
                    - type: impulseBegan
                      impulse: 1
                      figures:
                        - rif
                        - lin
                        - guard-1
                        - guard-2
                        - guard-3
                  revision: 1
                  opening:
                    format: 2
                    state:
                      setup:
                        map:
                          width: 16
                          height: 12
                          rows:
                            - "################"
                            - "#.....#........#"
                            - "#.....D...##...A"
                            - "#..#..#...##...#"
                            - "#..#..#........#"
                            - "#.....####.###.#"
                            - B........#...#.#
                            - "#..##....D..C..#"
                            - "#..##....#...#.#"
                            - "#........##.##.#"
                            - "#..............#"
                            - "################"
                        goals:
                          - x: 12
                            y: 7
                        entries:
                          agents:
                            x: 0
                            y: 6
                          corpguard:
                            x: 15
                            y: 2
                        weapons:
                          - id: shotgun
                            toHit: 9
                            hits: "1"
                            damage: 3
                            range: 4
                          - id: smg
                            toHit: 8
                            hits: 1D2+1
                            damage: 2
                            range: 6
                        impulses:
                          - actionPoints: 8
                            impulses:
                              - 1
                              - 3
                              - 5
                              - 7
                              - 9
                              - 11
                              - 13
                              - 15
                          - actionPoints: 13
                            impulses:
                              - 1
                              - 2
                              - 3
                              - 4
                              - 6
                              - 7
                              - 8
                              - 9
                              - 10
                              - 12
                              - 13
                              - 14
                              - 15
                        impulsePoints: 1
                        capacities:
                          rif:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                          lin:
                            head: 3
                            leftArm: 4
                            rightArm: 4
                            torso: 7
                            leftLeg: 5
                            rightLeg: 5
                            overall: 14
                          guard-1:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                          guard-2:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                          guard-3:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                        cornersPart: true
                        turns: 3
                        firstTurnkeeper: null
                        eyeOnSnapFire: true
                        armlessKicks: false
                      result: null
                      turn: 1
                      impulse: 1
                      turnkeeper: agents
                      lastToGo: null
                      activeFigure: null
                      doors:
                        - position:
                            x: 6
                            y: 2
                          open: false
                          moving: false
                        - position:
                            x: 9
                            y: 7
                          open: false
                          moving: false
                      figures:
                        - id: rif
                          side: agents
                          name: Rif Skapper
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 13
                          weapon: shotgun
                          mods:
                            - TARGETING_EYE
                            - TMA
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: lin
                          side: agents
                          name: Lin So
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods:
                            - SERVOS
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: guard-1
                          side: corpguard
                          name: Guard 1
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods: []
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: guard-2
                          side: corpguard
                          name: Guard 2
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods: []
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: guard-3
                          side: corpguard
                          name: Guard 3
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods: []
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                      newlyAdjacent: []
                      combat: null
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Verification"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/import:
    post:
      tags:
        - Proof
      operationId: importGame
      summary: "Stores a valid record as a new game: a finished one whole, and an unfinished one as its last position."
      description: "Stores a valid record as a new game: a finished one whole, and an unfinished one as its last position."
      parameters:
        - name: private
          in: query
          required: false
          description: Whether strangers are told that it does not exist.
          schema:
            default: false
            type: boolean
        - name: Idempotency-Key
          in: header
          required: false
          description: A repeat gives the same games with further tokens. Without an API key, make it hard to guess.
          schema:
            type: string
            pattern: ^[\x20-\x7e]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameRecord"
            example:
              format: 2
              ruleset: dark-horizon
              dice:
                mode: SEEDED
                commitment: null
                seed: example
              result: null
              recordHash: null
              log:
                - version: 0
                  at: 1970-01-01T00:00:00.000Z
                  by: OWNER
                  seat: null
                  action: null
                  events:
                    - type: gameCreated
                      setup:
                        gameId: 00000000-0000-4000-8000-000000000000
                        ruleset: dark-horizon
                        scenario:
                          ruleset: dark-horizon
                          name: Fast Play
                          map:
                            - "################"
                            - "#.....#........#"
                            - "#.....D...##...A"
                            - "#..#..#...##...#"
                            - "#..#..#........#"
                            - "#.....####.###.#"
                            - B........#...#.#
                            - "#..##....D..C..#"
                            - "#..##....#...#.#"
                            - "#........##.##.#"
                            - "#..............#"
                            - "################"
                          figures:
                            - id: rif
                              side: agents
                              name: Rif Skapper
                              actionPoints: 13
                              weapon: shotgun
                              mods:
                                - TARGETING_EYE
                                - TMA
                            - id: lin
                              side: agents
                              name: Lin So
                              actionPoints: 8
                              weapon: smg
                              mods:
                                - SERVOS
                            - id: guard-1
                              side: corpguard
                              name: Guard 1
                              actionPoints: 8
                              weapon: smg
                              mods: []
                            - id: guard-2
                              side: corpguard
                              name: Guard 2
                              actionPoints: 8
                              weapon: smg
                              mods: []
                            - id: guard-3
                              side: corpguard
                              name: Guard 3
                              actionPoints: 8
                              weapon: smg
                              mods: []
                          options:
                            turns: 3
                            eyeOnSnapFire: true
                            armlessKicks: false
                        start: null
                        continues: null
                        seats:
                          - seat: agents
                            player: null
                            account: null
                            bot: null
                          - seat: corpguard
                            player: null
                            account: null
                            bot: null
                        tags: []
                        clock: null
                        startPaused: false
                        diceMode: SEEDED
                        commitment: null
                    - type: diceRolled
                      purpose: initiative
                      sides: 6
                      faces:
                        - 5
                        - 2
                      roller: agents
                    - type: diceRolled
                      purpose: initiative
                      sides: 6
                      faces:
                        - 2
                        - 3
                      roller: corpguard
                    - type: turnBegan
                      turn: 1
                      turnkeeper: agents
                    - type: impulseBegan
                      impulse: 1
                      figures:
                        - rif
                        - lin
                        - guard-1
                        - guard-2
                        - guard-3
                  revision: 1
                  opening:
                    format: 2
                    state:
                      setup:
                        map:
                          width: 16
                          height: 12
                          rows:
                            - "################"
                            - "#.....#........#"
                            - "#.....D...##...A"
                            - "#..#..#...##...#"
                            - "#..#..#........#"
                            - "#.....####.###.#"
                            - B........#...#.#
                            - "#..##....D..C..#"
                            - "#..##....#...#.#"
                            - "#........##.##.#"
                            - "#..............#"
                            - "################"
                        goals:
                          - x: 12
                            y: 7
                        entries:
                          agents:
                            x: 0
                            y: 6
                          corpguard:
                            x: 15
                            y: 2
                        weapons:
                          - id: shotgun
                            toHit: 9
                            hits: "1"
                            damage: 3
                            range: 4
                          - id: smg
                            toHit: 8
                            hits: 1D2+1
                            damage: 2
                            range: 6
                        impulses:
                          - actionPoints: 8
                            impulses:
                              - 1
                              - 3
                              - 5
                              - 7
                              - 9
                              - 11
                              - 13
                              - 15
                          - actionPoints: 13
                            impulses:
                              - 1
                              - 2
                              - 3
                              - 4
                              - 6
                              - 7
                              - 8
                              - 9
                              - 10
                              - 12
                              - 13
                              - 14
                              - 15
                        impulsePoints: 1
                        capacities:
                          rif:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                          lin:
                            head: 3
                            leftArm: 4
                            rightArm: 4
                            torso: 7
                            leftLeg: 5
                            rightLeg: 5
                            overall: 14
                          guard-1:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                          guard-2:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                          guard-3:
                            head: 2
                            leftArm: 3
                            rightArm: 3
                            torso: 6
                            leftLeg: 4
                            rightLeg: 4
                            overall: 10
                        cornersPart: true
                        turns: 3
                        firstTurnkeeper: null
                        eyeOnSnapFire: true
                        armlessKicks: false
                      result: null
                      turn: 1
                      impulse: 1
                      turnkeeper: agents
                      lastToGo: null
                      activeFigure: null
                      doors:
                        - position:
                            x: 6
                            y: 2
                          open: false
                          moving: false
                        - position:
                            x: 9
                            y: 7
                          open: false
                          moving: false
                      figures:
                        - id: rif
                          side: agents
                          name: Rif Skapper
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 13
                          weapon: shotgun
                          mods:
                            - TARGETING_EYE
                            - TMA
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: lin
                          side: agents
                          name: Lin So
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods:
                            - SERVOS
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: guard-1
                          side: corpguard
                          name: Guard 1
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods: []
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: guard-2
                          side: corpguard
                          name: Guard 2
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods: []
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                        - id: guard-3
                          side: corpguard
                          name: Guard 3
                          status: RESERVE
                          position: null
                          facing: null
                          actionPoints: 8
                          weapon: smg
                          mods: []
                          damage:
                            head: 0
                            leftArm: 0
                            rightArm: 0
                            torso: 0
                            leftLeg: 0
                            rightLeg: 0
                            overall: 0
                          ready: false
                          actionPointsLeft: 0
                          hasFired: false
                      newlyAdjacent: []
                      combat: null
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGame"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/cursor:
    get:
      tags:
        - Streams
      operationId: myCursor
      summary: Gives the cursor of the last event of the caller's account, so that only later ones follow.
      description: Gives the cursor of the last event of the caller's account, so that only later ones follow.
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventCursor"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/records:
    get:
      tags:
        - Records
      operationId: records
      summary: Streams the records of the games that match a list's filters, a line each.
      description: Streams the records of the games that match a list's filters, a line each. A game that cannot be given has a problem document in its place.
      parameters:
        - name: owner
          in: query
          required: false
          description: Only this account's games, or `*` for anybody's. By default the caller's, or anybody's without an API key.
          schema:
            type: string
        - name: tag
          in: query
          required: false
          description: Only games with this tag.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: status
          in: query
          required: false
          description: The status.
          schema:
            $ref: "#/components/schemas/GameStatus"
        - name: ruleset
          in: query
          required: false
          description: Only games of this ruleset.
          schema:
            type: string
        - name: player
          in: query
          required: false
          description: "Only games with this player: a seat's `player`, or else its account or bot."
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: ids
          in: query
          required: false
          description: Only these games.
          schema:
            maxItems: 500
            type: array
            items:
              type: string
              maxLength: 100
              description: The game's id.
        - name: updatedSince
          in: query
          required: false
          description: "Only games that have changed since this time: the `asOf` of an earlier list."
          schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
        - name: newestFirst
          in: query
          required: false
          description: Reverses the order. Send it again with each cursor.
          schema:
            type: boolean
        - name: decisions
          in: query
          required: false
          description: In a finished game, give each entry with an action its seat's `view` and `options` from just before it, with `decision`, `figure` and `exhaustive`.
          schema:
            default: false
            type: boolean
        - name: cursors
          in: query
          required: false
          description: Give each line a `gameId`, and a `cursor` to go on from.
          schema:
            default: false
            type: boolean
        - name: cursor
          in: query
          required: false
          description: "Only the games after this one: a line's `cursor`, or a list's `nextCursor`."
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: At most so many games. By default, all.
          schema:
            type: integer
            minimum: 1
      responses:
        "200":
          description: Done.
          content:
            application/x-ndjson:
              schema:
                $ref: "#/components/schemas/GameRecord"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/webhooks:
    post:
      tags:
        - Webhooks
      operationId: createWebhook
      summary: Creates a webhook for the caller's account.
      description: Creates a webhook for the caller's account.
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateWebhookInput"
            example:
              url: https://example.org/hook
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    get:
      tags:
        - Webhooks
      operationId: webhooks
      summary: Lists the webhooks of the caller's account.
      description: Lists the webhooks of the caller's account.
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookList"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/webhooks/{id}:
    get:
      tags:
        - Webhooks
      operationId: webhook
      summary: Gives one of them.
      description: Gives one of them.
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
    delete:
      tags:
        - Webhooks
      operationId: deleteWebhook
      summary: Deletes a webhook, with its deliveries.
      description: Deletes a webhook, with its deliveries.
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/webhooks/{id}/rotate-secret:
    post:
      tags:
        - Webhooks
      operationId: rotateWebhookSecret
      summary: Gives a webhook a new signing secret.
      description: Gives a webhook a new signing secret. For 24 hours, messages are signed with the old one too.
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/webhooks/{id}/enable:
    post:
      tags:
        - Webhooks
      operationId: enableWebhook
      summary: Sends a webhook new messages again, after its receiver answered 410 or asked for a wait.
      description: Sends a webhook new messages again, after its receiver answered 410 or asked for a wait.
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/webhooks/{id}/deliveries:
    get:
      tags:
        - Webhooks
      operationId: webhookDeliveries
      summary: Gives a webhook's deliveries of the last 30 days.
      description: Gives a webhook's deliveries of the last 30 days.
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: cursor
          in: query
          required: false
          description: The `nextCursor` of the page before.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          required: false
          description: "How many at most: 100 by default, and up to 500."
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 500
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryPage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/games/{gameId}/stream:
    get:
      tags:
        - Streams
      operationId: stream
      summary: Follows a game's log until the game ends.
      description: Follows a game's log until the game ends. The `id` of each event is a version, and its `data` the entry.
      parameters:
        - name: gameId
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: after
          in: query
          required: false
          description: Only entries after this version. Without it, they start at 0.
          schema:
            type: integer
            minimum: -1
            maximum: 2147483647
        - name: with
          in: query
          required: false
          description: Send each entry as a GameUpdate. Without `after`, the first is then the game as it is.
          schema:
            type: string
            const: game
        - name: odds
          in: query
          required: false
          description: Give each option its exact odds.
          schema:
            type: boolean
        - name: hints
          in: query
          required: false
          description: Give each option a label, and the place that it leads to.
          schema:
            type: boolean
        - name: omit
          in: query
          required: false
          description: Parts to leave out of the answer.
          schema:
            type: array
            items:
              type: string
              enum:
                - legalActions
                - state
        - name: Last-Event-ID
          in: header
          required: false
          description: The `id` of the last event received. It overrides any version or cursor in the URL.
          schema:
            type: string
            pattern: ^\d{1,9}$
      responses:
        "200":
          description: Done.
          content:
            text/event-stream:
              schema:
                anyOf:
                  - $ref: "#/components/schemas/LogEntry"
                  - $ref: "#/components/schemas/GameUpdate"
        "204":
          description: What it follows is over, and nothing is left to send.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/stream:
    get:
      tags:
        - Streams
      operationId: updatesOfGames
      summary: Follows many games at once, each from its own version, until all have ended.
      description: Follows many games at once, each from its own version, until all have ended. The `id` of an event holds the versions of them all.
      parameters:
        - name: games
          in: query
          required: true
          description: Up to 100 games, each as ID, ID:AFTER or ID:AFTER:TOKEN. Without AFTER, its first update is the game as it is.
          schema:
            minItems: 1
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 300
              pattern: ^([^:]+)(?::(-1|\d{0,9})(?::(\S+))?)?$
          example:
            - 00000000-0000-4000-8000-000000000000
        - name: odds
          in: query
          required: false
          description: Give each option its exact odds.
          schema:
            type: boolean
        - name: hints
          in: query
          required: false
          description: Give each option a label, and the place that it leads to.
          schema:
            type: boolean
        - name: omit
          in: query
          required: false
          description: Parts to leave out of the answer.
          schema:
            type: array
            items:
              type: string
              enum:
                - legalActions
                - state
        - name: Last-Event-ID
          in: header
          required: false
          description: The `id` of the last event received. It overrides any version or cursor in the URL.
          schema:
            type: string
            pattern: ^\d{0,9}(\.\d{0,9})*$
        - name: Game-Tokens
          in: header
          required: false
          description: Tokens for these games, with commas, to keep them out of the URL.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/GameUpdate"
        "204":
          description: What it follows is over, and nothing is left to send.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/me/stream:
    get:
      tags:
        - Streams
      operationId: myEvents
      summary: Follows the events of the caller's account, with no gap or repeat.
      description: Follows the events of the caller's account, with no gap or repeat.
      parameters:
        - name: after
          in: query
          required: false
          description: Only events after this cursor. Without it, they start at the oldest that is kept.
          schema:
            type: string
            maxLength: 200
        - name: Last-Event-ID
          in: header
          required: false
          description: Only events after this cursor. Without it, they start at the oldest that is kept.
          schema:
            type: string
            maxLength: 200
      responses:
        "200":
          description: Done.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/AccountEvent"
        "204":
          description: What it follows is over, and nothing is left to send.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "410":
          $ref: "#/components/responses/Gone"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/challenges/stream:
    get:
      tags:
        - Streams
      operationId: openChallenges
      summary: "Gives the newest 100 challenges that are offered to all: at once, and whenever they change."
      description: "Gives the newest 100 challenges that are offered to all: at once, and whenever they change."
      parameters:
        - name: ruleset
          in: query
          required: false
          description: Only those of this ruleset.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/ChallengePage"
        "204":
          description: What it follows is over, and nothing is left to send.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /v1/tournaments/{id}/stream:
    get:
      tags:
        - Streams
      operationId: tournamentUpdates
      summary: "Follows a tournament until it is over: as it is, and then whole again whenever it has changed."
      description: "Follows a tournament until it is over: as it is, and then whole again whenever it has changed."
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            maxLength: 100
          example: 00000000-0000-4000-8000-000000000000
        - name: after
          in: query
          required: false
          description: Only versions after this one.
          schema:
            type: string
            pattern: ^\d{1,9}$
        - name: Last-Event-ID
          in: header
          required: false
          description: Only versions after this one.
          schema:
            type: string
            pattern: ^\d{1,9}$
      responses:
        "200":
          description: Done.
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/Tournament"
        "204":
          description: What it follows is over, and nothing is left to send.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        default:
          $ref: "#/components/responses/Problem"
  /healthz:
    get:
      tags:
        - Operating
      operationId: health
      summary: Answers while the process is alive.
      description: Answers while the process is alive.
      responses:
        "200":
          description: Done.
          content:
            application/json: {}
        4XX:
          $ref: "#/components/responses/Problem"
  /readyz:
    get:
      tags:
        - Operating
      operationId: readiness
      summary: Answers 200 while it can serve, and 503 while the database is away or it is shutting down.
      description: Answers 200 while it can serve, and 503 while the database is away or it is shutting down.
      responses:
        "200":
          description: Done.
          content:
            application/json: {}
        4XX:
          $ref: "#/components/responses/Problem"
  /metrics:
    get:
      tags:
        - Operating
      operationId: metrics
      summary: Gives this instance's metrics, on loopback or to an ADMIN key.
      description: Gives this instance's metrics, on loopback or to an ADMIN key.
      responses:
        "200":
          description: Done.
          content:
            text/plain: {}
        4XX:
          $ref: "#/components/responses/Problem"
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A seat token, an owner token or an API key.
  responses:
    BadRequest:
      description: "Something in the request is malformed. `issues` says where. Its `code`: BAD_REQUEST."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 400
            code: BAD_REQUEST
            detail: Something in the request is malformed. `issues` says where.
    Unauthenticated:
      description: "The credential is missing, unknown or revoked. Its `code`: UNAUTHENTICATED."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 401
            code: UNAUTHENTICATED
            detail: The credential is missing, unknown or revoked.
    Forbidden:
      description: "The credential, the Host or the Origin may not do this. Its `code`: FORBIDDEN."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 403
            code: FORBIDDEN
            detail: The credential, the Host or the Origin may not do this.
    NotFound:
      description: "What the request names does not exist, or is private. Its `code`: NOT_FOUND."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 404
            code: NOT_FOUND
            detail: What the request names does not exist, or is private.
    Conflict:
      description: "It cannot be done as things stand. Its `code`: NOT_YOUR_TURN, VERSION_CONFLICT, GAME_FINISHED, GAME_UNFINISHED, GAME_PAUSED, SECRET_PENDING, NO_OFFER, OFFER_NOT_ALLOWED, NAME_TAKEN, CHALLENGE_CLOSED, QUOTA_EXCEEDED, ROUND_UNFINISHED, ROUND_PLAYED, TOO_FEW_ENTRANTS, JUDGE_NEEDED, TOURNAMENT_FINISHED."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 409
            code: NOT_YOUR_TURN
            detail: It cannot be done as things stand.
    Gone:
      description: "Events after the cursor have been pruned. Its `code`: CURSOR_EXPIRED."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 410
            code: CURSOR_EXPIRED
            detail: Events after the cursor have been pruned.
    TooLarge:
      description: "The request is over a limit of size or work. Its `code`: TOO_LARGE."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 413
            code: TOO_LARGE
            detail: The request is over a limit of size or work.
    Unprocessable:
      description: "The request is well formed, but breaks a rule. Its `code`: ILLEGAL_ACTION, INVALID_SCENARIO, DICE_NEEDED, IDEMPOTENCY_MISMATCH."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 422
            code: ILLEGAL_ACTION
            detail: The request is well formed, but breaks a rule.
    RateLimited:
      description: "Try again after Retry-After. Its `code`: RATE_LIMITED."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 429
            code: RATE_LIMITED
            detail: Try again after Retry-After.
    Problem:
      description: The request is turned down. Only after a 503 may it have taken effect.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  schemas:
    Account:
      type: object
      properties:
        name:
          type: string
          description: The account's name.
      required:
        - name
      description: An account.
    AccountEvent:
      type: object
      properties:
        cursor:
          type: string
          description: Send it as `after` to get all later events.
        type:
          type: string
          description: One of game.started, turn.started, game.finished, offer.made, offer.accepted, offer.declined, challenge.created, challenge.accepted, challenge.declined, challenge.cancelled, challenge.expired, round.started, round.finished, round.undone, table.decided, table.disputed, tournament.finished, or a later addition.
        timestamp:
          type: string
          description: When it happened.
        gameId:
          anyOf:
            - type: string
              description: The game that it is about.
            - type: "null"
        challengeId:
          anyOf:
            - type: string
              description: The challenge that it is about.
            - type: "null"
        tournamentId:
          anyOf:
            - type: string
              description: The tournament that it is about.
            - type: "null"
        data:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Its particulars, which depend on its type.
      required:
        - cursor
        - type
        - timestamp
        - gameId
        - challengeId
        - tournamentId
        - data
      description: Something that concerns an account. Its `type`, `timestamp` and `data` are those of a webhook's message.
    Action:
      anyOf:
        - $ref: "#/components/schemas/DarkHorizonEnterAction"
        - $ref: "#/components/schemas/DarkHorizonMoveForwardAction"
        - $ref: "#/components/schemas/DarkHorizonMoveDiagonalAction"
        - $ref: "#/components/schemas/DarkHorizonTurnAction"
        - $ref: "#/components/schemas/DarkHorizonOperateDoorAction"
        - $ref: "#/components/schemas/DarkHorizonFireAction"
        - $ref: "#/components/schemas/DarkHorizonSnapFireAction"
        - $ref: "#/components/schemas/DarkHorizonCloseCombatAction"
        - $ref: "#/components/schemas/DarkHorizonRespondAction"
        - $ref: "#/components/schemas/DarkHorizonPassAction"
        - $ref: "#/components/schemas/CastleChelmsfordMoveAction"
        - $ref: "#/components/schemas/CastleChelmsfordTurnAction"
        - $ref: "#/components/schemas/CastleChelmsfordLeapAction"
        - $ref: "#/components/schemas/CastleChelmsfordAimedShotAction"
        - $ref: "#/components/schemas/CastleChelmsfordRapidFireAction"
        - $ref: "#/components/schemas/CastleChelmsfordMoveAndFireAction"
        - $ref: "#/components/schemas/CastleChelmsfordChargeAction"
        - $ref: "#/components/schemas/CastleChelmsfordFightAction"
        - $ref: "#/components/schemas/CastleChelmsfordReloadAction"
        - $ref: "#/components/schemas/CastleChelmsfordUseItemAction"
        - $ref: "#/components/schemas/CastleChelmsfordPickItemAction"
        - $ref: "#/components/schemas/CastleChelmsfordGiveItemAction"
        - $ref: "#/components/schemas/CastleChelmsfordChangeWeaponsAction"
        - $ref: "#/components/schemas/CastleChelmsfordFaceAttackerAction"
        - $ref: "#/components/schemas/CastleChelmsfordEndTurnAction"
        - $ref: "#/components/schemas/DesertRescueDeployAction"
        - $ref: "#/components/schemas/DesertRescueMoveAction"
        - $ref: "#/components/schemas/DesertRescueFireAction"
        - $ref: "#/components/schemas/DesertRescueCoverFireAction"
        - $ref: "#/components/schemas/DesertRescueHandToHandAction"
        - $ref: "#/components/schemas/DesertRescueLiftRoyalAction"
        - $ref: "#/components/schemas/DesertRescueSetDownRoyalAction"
        - $ref: "#/components/schemas/DesertRescueEmbarkAction"
        - $ref: "#/components/schemas/DesertRescueDisembarkAction"
        - $ref: "#/components/schemas/DesertRescueDriveAction"
        - $ref: "#/components/schemas/DesertRescueFireApcAction"
        - $ref: "#/components/schemas/DesertRescueEndTurnAction"
        - $ref: "#/components/schemas/RangeCardsMoveAction"
        - $ref: "#/components/schemas/RangeCardsClimbAction"
        - $ref: "#/components/schemas/RangeCardsJumpDownAction"
        - $ref: "#/components/schemas/RangeCardsChangeStanceAction"
        - $ref: "#/components/schemas/RangeCardsTurnAction"
        - $ref: "#/components/schemas/RangeCardsAimAction"
        - $ref: "#/components/schemas/RangeCardsShootAction"
        - $ref: "#/components/schemas/RangeCardsSnapshotAction"
        - $ref: "#/components/schemas/RangeCardsSwitchFireModeAction"
        - $ref: "#/components/schemas/RangeCardsReloadAction"
        - $ref: "#/components/schemas/RangeCardsThrowAction"
        - $ref: "#/components/schemas/RangeCardsUseCrowbarAction"
        - $ref: "#/components/schemas/RangeCardsOpenAction"
        - $ref: "#/components/schemas/RangeCardsCloseAction"
        - $ref: "#/components/schemas/RangeCardsFirstAidAction"
        - $ref: "#/components/schemas/RangeCardsDropGearAction"
        - $ref: "#/components/schemas/RangeCardsPickUpGearAction"
        - $ref: "#/components/schemas/RangeCardsEndActivationAction"
        - $ref: "#/components/schemas/ZeoGenesisChooseEdgeAction"
        - $ref: "#/components/schemas/ZeoGenesisDeployAction"
        - $ref: "#/components/schemas/ZeoGenesisDeployStructureAction"
        - $ref: "#/components/schemas/ZeoGenesisActivateAction"
        - $ref: "#/components/schemas/ZeoGenesisFollowUpAction"
        - $ref: "#/components/schemas/ZeoGenesisMoveAction"
        - $ref: "#/components/schemas/ZeoGenesisShootAction"
        - $ref: "#/components/schemas/ZeoGenesisMeleeAction"
        - $ref: "#/components/schemas/ZeoGenesisLockOnAction"
        - $ref: "#/components/schemas/ZeoGenesisRepairAction"
        - $ref: "#/components/schemas/ZeoGenesisCommandDronesAction"
        - $ref: "#/components/schemas/ZeoGenesisEndActivationAction"
        - $ref: "#/components/schemas/ZeoGenesisRegroupAction"
        - $ref: "#/components/schemas/ZeoGenesisReinforceAction"
        - $ref: "#/components/schemas/ZeoGenesisReactAction"
        - $ref: "#/components/schemas/ZeoGenesisRerollAction"
        - $ref: "#/components/schemas/ZeoGenesisTakeLossAction"
        - $ref: "#/components/schemas/ZeoGenesisEvadeMoveAction"
        - $ref: "#/components/schemas/ZeoGenesisDeclineAction"
      description: "An action of any ruleset: its `type`, and its own fields."
    ActionInput:
      anyOf:
        - $ref: "#/components/schemas/DarkHorizonEnterActionInput"
        - $ref: "#/components/schemas/DarkHorizonMoveForwardActionInput"
        - $ref: "#/components/schemas/DarkHorizonMoveDiagonalActionInput"
        - $ref: "#/components/schemas/DarkHorizonTurnActionInput"
        - $ref: "#/components/schemas/DarkHorizonOperateDoorActionInput"
        - $ref: "#/components/schemas/DarkHorizonFireActionInput"
        - $ref: "#/components/schemas/DarkHorizonSnapFireActionInput"
        - $ref: "#/components/schemas/DarkHorizonCloseCombatActionInput"
        - $ref: "#/components/schemas/DarkHorizonRespondActionInput"
        - $ref: "#/components/schemas/DarkHorizonPassActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordMoveActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordTurnActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordLeapActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordAimedShotActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordRapidFireActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordMoveAndFireActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordChargeActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordFightActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordReloadActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordUseItemActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordPickItemActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordGiveItemActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordChangeWeaponsActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordFaceAttackerActionInput"
        - $ref: "#/components/schemas/CastleChelmsfordEndTurnActionInput"
        - $ref: "#/components/schemas/DesertRescueDeployActionInput"
        - $ref: "#/components/schemas/DesertRescueMoveActionInput"
        - $ref: "#/components/schemas/DesertRescueFireActionInput"
        - $ref: "#/components/schemas/DesertRescueCoverFireActionInput"
        - $ref: "#/components/schemas/DesertRescueHandToHandActionInput"
        - $ref: "#/components/schemas/DesertRescueLiftRoyalActionInput"
        - $ref: "#/components/schemas/DesertRescueSetDownRoyalActionInput"
        - $ref: "#/components/schemas/DesertRescueEmbarkActionInput"
        - $ref: "#/components/schemas/DesertRescueDisembarkActionInput"
        - $ref: "#/components/schemas/DesertRescueDriveActionInput"
        - $ref: "#/components/schemas/DesertRescueFireApcActionInput"
        - $ref: "#/components/schemas/DesertRescueEndTurnActionInput"
        - $ref: "#/components/schemas/RangeCardsMoveActionInput"
        - $ref: "#/components/schemas/RangeCardsClimbActionInput"
        - $ref: "#/components/schemas/RangeCardsJumpDownActionInput"
        - $ref: "#/components/schemas/RangeCardsChangeStanceActionInput"
        - $ref: "#/components/schemas/RangeCardsTurnActionInput"
        - $ref: "#/components/schemas/RangeCardsAimActionInput"
        - $ref: "#/components/schemas/RangeCardsShootActionInput"
        - $ref: "#/components/schemas/RangeCardsSnapshotActionInput"
        - $ref: "#/components/schemas/RangeCardsSwitchFireModeActionInput"
        - $ref: "#/components/schemas/RangeCardsReloadActionInput"
        - $ref: "#/components/schemas/RangeCardsThrowActionInput"
        - $ref: "#/components/schemas/RangeCardsUseCrowbarActionInput"
        - $ref: "#/components/schemas/RangeCardsOpenActionInput"
        - $ref: "#/components/schemas/RangeCardsCloseActionInput"
        - $ref: "#/components/schemas/RangeCardsFirstAidActionInput"
        - $ref: "#/components/schemas/RangeCardsDropGearActionInput"
        - $ref: "#/components/schemas/RangeCardsPickUpGearActionInput"
        - $ref: "#/components/schemas/RangeCardsEndActivationActionInput"
        - $ref: "#/components/schemas/ZeoGenesisChooseEdgeActionInput"
        - $ref: "#/components/schemas/ZeoGenesisDeployActionInput"
        - $ref: "#/components/schemas/ZeoGenesisDeployStructureActionInput"
        - $ref: "#/components/schemas/ZeoGenesisActivateActionInput"
        - $ref: "#/components/schemas/ZeoGenesisFollowUpActionInput"
        - $ref: "#/components/schemas/ZeoGenesisMoveActionInput"
        - $ref: "#/components/schemas/ZeoGenesisShootActionInput"
        - $ref: "#/components/schemas/ZeoGenesisMeleeActionInput"
        - $ref: "#/components/schemas/ZeoGenesisLockOnActionInput"
        - $ref: "#/components/schemas/ZeoGenesisRepairActionInput"
        - $ref: "#/components/schemas/ZeoGenesisCommandDronesActionInput"
        - $ref: "#/components/schemas/ZeoGenesisEndActivationActionInput"
        - $ref: "#/components/schemas/ZeoGenesisRegroupActionInput"
        - $ref: "#/components/schemas/ZeoGenesisReinforceActionInput"
        - $ref: "#/components/schemas/ZeoGenesisReactActionInput"
        - $ref: "#/components/schemas/ZeoGenesisRerollActionInput"
        - $ref: "#/components/schemas/ZeoGenesisTakeLossActionInput"
        - $ref: "#/components/schemas/ZeoGenesisEvadeMoveActionInput"
        - $ref: "#/components/schemas/ZeoGenesisDeclineActionInput"
      description: "An action of any ruleset: its `type`, and its own fields."
    ActionType:
      type: object
      properties:
        type:
          type: string
          description: The action's `type`.
        description:
          type: string
          description: What it does.
        mutation:
          type: string
          description: Its typed GraphQL mutation.
        inputType:
          type: string
          description: The GraphQL type of that mutation's `input`.
        schema:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Its JSON Schema.
      required:
        - type
        - description
        - mutation
        - inputType
        - schema
      description: A kind of action.
    AddedEntrants:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Entrant"
          description: In the order given.
        ignoredColumns:
          type: array
          items:
            type: string
          description: The sheet's other columns.
      required:
        - items
        - ignoredColumns
      description: New entrants.
    Advice:
      type: object
      properties:
        route:
          anyOf:
            - $ref: "#/components/schemas/Walk"
            - type: "null"
        refusals:
          type: array
          items:
            $ref: "#/components/schemas/Refusal"
          description: The reasons why the kinds of action that are not open there are not.
      required:
        - route
        - refusals
      description: What the referee says of sending a figure to a place, or against another figure.
    ApiKey:
      type: object
      properties:
        id:
          type: string
          description: Its id, which is no secret.
        account:
          type: string
          description: The account's name.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
          description: What it may do.
        createdAt:
          type: string
          description: When it was made.
        revokedAt:
          description: When it stopped working.
          type:
            - string
            - "null"
        key:
          description: The key itself. It is shown only when it is made.
          type: string
      required:
        - id
        - account
        - scopes
        - createdAt
        - revokedAt
      description: One of an account's keys.
    ApiKeyList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ApiKey"
          description: An account's keys, oldest first.
      required:
        - items
      description: An account's keys, oldest first.
    Area:
      type: object
      properties:
        outline:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: Its corners, in order.
      required:
        - outline
      description: A polygon on a table.
    Author:
      type: string
      enum:
        - SEAT
        - CLOCK
        - OWNER
      description: Who made a log entry.
    Awaiting:
      type: object
      properties:
        seat:
          type: string
          description: The seat that must decide.
        decision:
          type: string
          description: Its kind, in the ruleset's own keywords.
        figure:
          description: The figure that it is about.
          type:
            - string
            - "null"
        prompt:
          type: string
          description: The decision as a sentence.
        deadline:
          description: When the seat is out of time. Null while its clock is stopped.
          type:
            - string
            - "null"
      required:
        - seat
        - decision
        - figure
        - prompt
        - deadline
      description: A decision that the game waits for.
    Blocker:
      type: object
      properties:
        position:
          $ref: "#/components/schemas/Position"
          description: Where it is.
        kind:
          type: string
          description: WALL, DOOR, FIGURE, TERRAIN or another keyword.
        figure:
          description: The figure, if it is one.
          type:
            - string
            - "null"
      required:
        - position
        - kind
        - figure
      description: Something in the way of a line of sight.
    Bot:
      type: string
      enum:
        - RANDOM
        - HEURISTIC
        - SEARCH
      description: A built-in opponent.
    BuiltInScenario:
      type: object
      properties:
        id:
          type: string
          description: What `scenario` takes when a game is created.
        name:
          type: string
          description: Its name, for people.
        seats:
          type: array
          items:
            type: string
          description: Its seats.
      required:
        - id
        - name
        - seats
      description: A scenario that comes with a ruleset.
    CastleChelmsfordAimedShotAction:
      type: object
      properties:
        type:
          type: string
          const: aimedShot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapons:
          minItems: 1
          maxItems: 2
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A loaded gun in hand, or two with `twoGun`.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
        actionPoints:
          type: integer
          minimum: 1
          maximum: 10
          description: The AP to spend, and so the dice to roll.
      required:
        - type
        - figure
        - weapons
        - target
        - actionPoints
      description: Fires one round from each weapon named, adding up one die for each AP spent.
    CastleChelmsfordAimedShotActionInput:
      type: object
      properties:
        type:
          type: string
          const: aimedShot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapons:
          minItems: 1
          maxItems: 2
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A loaded gun in hand, or two with `twoGun`.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
        actionPoints:
          type: integer
          minimum: 1
          maximum: 10
          description: The AP to spend, and so the dice to roll.
      required:
        - type
        - figure
        - weapons
        - target
        - actionPoints
      additionalProperties: false
      description: Fires one round from each weapon named, adding up one die for each AP spent.
    CastleChelmsfordBlowStruckEvent:
      type: object
      properties:
        type:
          type: string
          const: blowStruck
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        target:
          type: string
          description: The other figure.
        charging:
          type: boolean
          description: Whether it is a charge.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - target
        - charging
        - cost
      description: A figure attacked in melee. The rolls follow.
    CastleChelmsfordChangeWeaponsAction:
      type: object
      properties:
        type:
          type: string
          const: changeWeapons
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        hands:
          maxItems: 2
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: All that it will hold.
      required:
        - type
        - figure
        - hands
      description: Takes any items that it carries in hand, and puts the rest in storage. 1 AP.
    CastleChelmsfordChangeWeaponsActionInput:
      type: object
      properties:
        type:
          type: string
          const: changeWeapons
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        hands:
          maxItems: 2
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: All that it will hold.
      required:
        - type
        - figure
        - hands
      additionalProperties: false
      description: Takes any items that it carries in hand, and puts the rest in storage. 1 AP.
    CastleChelmsfordChargeAction:
      type: object
      properties:
        type:
          type: string
          const: charge
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent enemy on one of its front three squares.
      required:
        - type
        - figure
        - target
      description: Strikes one blow at an enemy that its move has just brought it up to. Free.
    CastleChelmsfordChargeActionInput:
      type: object
      properties:
        type:
          type: string
          const: charge
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent enemy on one of its front three squares.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Strikes one blow at an enemy that its move has just brought it up to. Free.
    CastleChelmsfordChestOpenedEvent:
      type: object
      properties:
        type:
          type: string
          const: chestOpened
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        item:
          type: string
          description: The item's id.
        chestHeld:
          $ref: "#/components/schemas/CastleChelmsfordItem"
        into:
          $ref: "#/components/schemas/CastleChelmsfordPlace"
      required:
        - type
        - text
        - figure
        - item
        - chestHeld
        - into
      description: A figure picked up a chest, and has what was in it instead.
    CastleChelmsfordContact:
      type: object
      properties:
        figure:
          type: string
          description: The figure that moved.
        enemies:
          type: array
          items:
            type: string
          description: The enemies that it may charge.
      required:
        - figure
        - enemies
      description: The figure that the last action brought up to enemies, and that may now charge.
    CastleChelmsfordContactMadeEvent:
      type: object
      properties:
        type:
          type: string
          const: contactMade
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        figures:
          type: array
          items:
            type: string
          description: The enemies now in its reach.
      required:
        - type
        - text
        - figure
        - figures
      description: A move brought a figure up to enemies, one of which it may charge.
    CastleChelmsfordDeclaredShot:
      type: object
      properties:
        weapon:
          type: string
          description: The weapon's id.
        target:
          type: string
          description: The other figure.
      required:
        - weapon
        - target
      description: One round fired.
    CastleChelmsfordDefenderOutflankedEvent:
      type: object
      properties:
        type:
          type: string
          const: defenderOutflanked
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        target:
          type: string
          description: The other figure.
      required:
        - type
        - text
        - figure
        - target
      description: A target survived a blow from the side or rear. Its seat must say whether it turns.
    CastleChelmsfordDoorOpenedEvent:
      type: object
      properties:
        type:
          type: string
          const: doorOpened
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        door:
          $ref: "#/components/schemas/Position"
          description: Where the door is.
      required:
        - type
        - text
        - figure
        - door
      description: A figure opened a door by moving into it.
    CastleChelmsfordDoorUnlockedEvent:
      type: object
      properties:
        type:
          type: string
          const: doorUnlocked
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        item:
          type: string
          description: The item's id.
        door:
          $ref: "#/components/schemas/Position"
          description: Where the door is.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - item
        - door
        - cost
      description: A key made a locked door a closed one.
    CastleChelmsfordEndTurnAction:
      type: object
      properties:
        type:
          type: string
          const: endTurn
          description: The action's type.
      required:
        - type
      description: Ends the seat's part of the turn. Action points that are left are lost.
    CastleChelmsfordEndTurnActionInput:
      type: object
      properties:
        type:
          type: string
          const: endTurn
          description: The action's type.
      required:
        - type
      additionalProperties: false
      description: Ends the seat's part of the turn. Action points that are left are lost.
    CastleChelmsfordFaceAttackerAction:
      type: object
      properties:
        type:
          type: string
          const: faceAttacker
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        accept:
          type: boolean
          description: True to turn, false to stay as it is.
      required:
        - type
        - figure
        - accept
      description: "The defender's answer to a blow from the side or rear: whether it turns to the attacker. Free."
    CastleChelmsfordFaceAttackerActionInput:
      type: object
      properties:
        type:
          type: string
          const: faceAttacker
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        accept:
          type: boolean
          description: True to turn, false to stay as it is.
      required:
        - type
        - figure
        - accept
      additionalProperties: false
      description: "The defender's answer to a blow from the side or rear: whether it turns to the attacker. Free."
    CastleChelmsfordFacingChosenEvent:
      type: object
      properties:
        type:
          type: string
          const: facingChosen
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        facing:
          type: integer
          description: The way it faces now.
        turnedRound:
          type: boolean
          description: Whether it turned.
      required:
        - type
        - text
        - figure
        - facing
        - turnedRound
      description: An outflanked defender turned to its attacker, or chose not to.
    CastleChelmsfordFightAction:
      type: object
      properties:
        type:
          type: string
          const: fight
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent enemy on one of its front three squares.
      required:
        - type
        - figure
        - target
      description: Strikes one blow at an adjacent enemy. 1 AP.
    CastleChelmsfordFightActionInput:
      type: object
      properties:
        type:
          type: string
          const: fight
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent enemy on one of its front three squares.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Strikes one blow at an adjacent enemy. 1 AP.
    CastleChelmsfordFigure:
      type: object
      properties:
        id:
          type: string
          description: The figure's id.
        side:
          type: string
          enum:
            - prisoners
            - guards
          description: Its side, which is also its seat unless each prisoner has one.
        seat:
          description: The seat that plays it, where its side is a team.
          type: string
        name:
          type: string
          description: Its name, for people.
        status:
          $ref: "#/components/schemas/FigureStatus"
        position:
          anyOf:
            - $ref: "#/components/schemas/Position"
            - type: "null"
          description: Where it stands. Null off the board, or while it is HIDDEN.
        facing:
          description: Degrees clockwise from north. Null off the board.
          type:
            - integer
            - "null"
        size:
          type: number
          description: "The width of its base, in the board's units: 1 on squares and hexes."
        vitality:
          type: number
          description: How much it can still take, from 1 (unhurt) to 0 (removed), for drawing.
        summary:
          type: string
          description: Its arms and condition in one line, for people.
        details:
          description: What it carries, how it left the board, and the like. Every answer has it, and no request needs it.
          type: array
          items:
            $ref: "#/components/schemas/Detail"
        actionPoints:
          type: integer
          description: What it gets in each turn.
        actionPointsLeft:
          type: number
          description: What it has left. 0 in the other side's part of the turn.
        defense:
          type: integer
          description: What a wounding roll must beat.
        health:
          type: integer
          description: The wounds that remove it.
        wounds:
          type: integer
          description: The wounds that it has.
        twoGun:
          type: boolean
          description: Whether it can fire two weapons in one action.
        escaped:
          type: boolean
          description: Whether it left by an exit. Its status is then REMOVED.
        inHands:
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordItem"
          description: What it holds.
        inStorage:
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordItem"
          description: What else it carries.
      required:
        - id
        - side
        - name
        - status
        - position
        - facing
        - size
        - vitality
        - summary
        - actionPoints
        - actionPointsLeft
        - defense
        - health
        - wounds
        - twoGun
        - escaped
        - inHands
        - inStorage
      description: A prisoner or a guard.
    CastleChelmsfordFigureEscapedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureEscaped
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        points:
          type: integer
          description: The value of its loot.
      required:
        - type
        - text
        - figure
        - points
      description: A prisoner left by an exit.
    CastleChelmsfordFigureLeaptEvent:
      type: object
      properties:
        type:
          type: string
          const: figureLeapt
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        to:
          $ref: "#/components/schemas/Position"
          description: Its new square.
        facing:
          type: integer
          description: The way it faces now.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - to
        - facing
        - cost
      description: A figure leapt over a low obstacle.
    CastleChelmsfordFigureMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureMoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        to:
          $ref: "#/components/schemas/Position"
          description: Its new square.
        facing:
          type: integer
          description: The way it faces now.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - to
        - facing
        - cost
      description: A figure moved one square.
    CastleChelmsfordFigureRemovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureRemoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
      required:
        - type
        - text
        - figure
      description: A figure fell, and dropped all that it carried.
    CastleChelmsfordFigureTurnedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureTurned
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        facing:
          type: integer
          description: The way it faces now.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - facing
        - cost
      description: A figure changed its facing, and stayed where it was.
    CastleChelmsfordFigureWoundedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureWounded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        wounds:
          type: integer
          description: Its wounds in all.
      required:
        - type
        - text
        - figure
        - wounds
      description: A figure took a wound.
    CastleChelmsfordFloorItem:
      type: object
      properties:
        position:
          $ref: "#/components/schemas/Position"
        item:
          $ref: "#/components/schemas/CastleChelmsfordItem"
      required:
        - position
        - item
      description: An item that lies on a square.
    CastleChelmsfordGiveItemAction:
      type: object
      properties:
        type:
          type: string
          const: giveItem
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item in its hands or storage.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent friend.
        into:
          $ref: "#/components/schemas/CastleChelmsfordPlace"
      required:
        - type
        - figure
        - item
        - target
        - into
      description: Passes an item to an adjacent friend. 1 AP.
    CastleChelmsfordGiveItemActionInput:
      type: object
      properties:
        type:
          type: string
          const: giveItem
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item in its hands or storage.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent friend.
        into:
          $ref: "#/components/schemas/CastleChelmsfordPlace"
      required:
        - type
        - figure
        - item
        - target
        - into
      additionalProperties: false
      description: Passes an item to an adjacent friend. 1 AP.
    CastleChelmsfordItem:
      type: object
      properties:
        id:
          type: string
          description: What actions call it.
        profile:
          type: string
          description: "Its kind: the id of one of the state's `gearProfiles`."
        rounds:
          type: integer
          description: Loaded in a gun, or left in a packet. Otherwise 0.
      required:
        - id
        - profile
        - rounds
      description: One weapon or other item.
    CastleChelmsfordItemGivenEvent:
      type: object
      properties:
        type:
          type: string
          const: itemGiven
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        target:
          type: string
          description: The other figure.
        item:
          type: string
          description: The item's id.
        into:
          $ref: "#/components/schemas/CastleChelmsfordPlace"
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - target
        - item
        - into
        - cost
      description: A figure passed an item to a friend.
    CastleChelmsfordItemPickedEvent:
      type: object
      properties:
        type:
          type: string
          const: itemPicked
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        item:
          type: string
          description: The item's id.
        into:
          $ref: "#/components/schemas/CastleChelmsfordPlace"
      required:
        - type
        - text
        - figure
        - item
        - into
      description: A figure picked up an item.
    CastleChelmsfordLeapAction:
      type: object
      properties:
        type:
          type: string
          const: leap
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Cell"
          description: The square to end on.
        facing:
          description: "Needed on a diagonal: either of the two facings along it."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
      required:
        - type
        - figure
        - to
      description: Clears a low obstacle beside it, and lands straight behind that. 2 AP.
    CastleChelmsfordLeapActionInput:
      type: object
      properties:
        type:
          type: string
          const: leap
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/CellInput"
          description: The square to end on.
        facing:
          description: "Needed on a diagonal: either of the two facings along it."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Clears a low obstacle beside it, and lands straight behind that. 2 AP.
    CastleChelmsfordMeleeDecidedEvent:
      type: object
      properties:
        type:
          type: string
          const: meleeDecided
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        target:
          type: string
          description: The other figure.
        attackerHighest:
          type: integer
          description: The attacker's highest die.
        defenderHighest:
          type: integer
          description: The defender's highest die.
      required:
        - type
        - text
        - figure
        - target
        - attackerHighest
        - defenderHighest
      description: The highest dice of an attacker and its target were compared.
    CastleChelmsfordMoveAction:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Cell"
          description: The square to end on.
        facing:
          description: "Needed on a diagonal: either of the two facings along it."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
      required:
        - type
        - figure
        - to
      description: Steps to a neighbouring square, and faces the way that it went. 1 AP.
    CastleChelmsfordMoveActionInput:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/CellInput"
          description: The square to end on.
        facing:
          description: "Needed on a diagonal: either of the two facings along it."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Steps to a neighbouring square, and faces the way that it went. 1 AP.
    CastleChelmsfordMoveAndFireAction:
      type: object
      properties:
        type:
          type: string
          const: moveAndFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Cell"
          description: The square to end on.
        facing:
          description: "Needed on a diagonal: either of the two facings along it."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A loaded gun in hand.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight after the move.
      required:
        - type
        - figure
        - to
        - weapon
        - target
      description: Moves one square, and from there fires one round with one die. 1 AP.
    CastleChelmsfordMoveAndFireActionInput:
      type: object
      properties:
        type:
          type: string
          const: moveAndFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/CellInput"
          description: The square to end on.
        facing:
          description: "Needed on a diagonal: either of the two facings along it."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A loaded gun in hand.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight after the move.
      required:
        - type
        - figure
        - to
        - weapon
        - target
      additionalProperties: false
      description: Moves one square, and from there fires one round with one die. 1 AP.
    CastleChelmsfordOutflanked:
      type: object
      properties:
        attacker:
          type: string
          description: The figure that struck.
        defender:
          type: string
          description: The figure that may turn.
      required:
        - attacker
        - defender
      description: A blow from the side or rear, whose defender may now turn.
    CastleChelmsfordPickItemAction:
      type: object
      properties:
        type:
          type: string
          const: pickItem
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item on its square.
        into:
          $ref: "#/components/schemas/CastleChelmsfordPlace"
      required:
        - type
        - figure
        - item
        - into
      description: Picks up an item from its own square. A chest yields one item from the loot table. Free.
    CastleChelmsfordPickItemActionInput:
      type: object
      properties:
        type:
          type: string
          const: pickItem
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item on its square.
        into:
          $ref: "#/components/schemas/CastleChelmsfordPlace"
      required:
        - type
        - figure
        - item
        - into
      additionalProperties: false
      description: Picks up an item from its own square. A chest yields one item from the loot table. Free.
    CastleChelmsfordPlace:
      type: string
      enum:
        - HAND
        - STORAGE
      description: Where a figure puts an item.
    CastleChelmsfordPrisonerSurrenderedEvent:
      type: object
      properties:
        type:
          type: string
          const: prisonerSurrendered
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
      required:
        - type
        - text
        - figure
      description: With `seatEach`, a prisoner's seat is out. It dropped all that it carried, and left.
    CastleChelmsfordPrisonerTurnBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: prisonerTurnBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
      required:
        - type
        - text
        - figure
      description: With `seatEach`, one prisoner's part of the turn began. The one before lost its points.
    CastleChelmsfordProfile:
      type: object
      properties:
        id:
          type: string
          description: What items name as their `profile`.
        name:
          description: What texts call it, where the scenario says.
          type: string
        use:
          $ref: "#/components/schemas/CastleChelmsfordUse"
        hands:
          type: integer
          description: The hands that it takes.
        rounds:
          type: integer
          description: What it holds when full. A weapon with 0 is a melee weapon.
        power:
          type: integer
          description: What it adds to a wounding roll.
        bonusDice:
          type: integer
          description: What it adds to the melee dice.
        value:
          type: integer
          description: What it scores as loot.
      required:
        - id
        - use
        - hands
        - rounds
        - power
        - bonusDice
        - value
      description: A kind of weapon or item. A number that does not apply to it is 0.
    CastleChelmsfordRapidFireAction:
      type: object
      properties:
        type:
          type: string
          const: rapidFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        shots:
          minItems: 1
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordShot"
          description: In the order in which they are rolled.
      required:
        - type
        - figure
        - shots
      description: Fires any number of loaded rounds, with one die each, at one target or several. 1 AP.
    CastleChelmsfordRapidFireActionInput:
      type: object
      properties:
        type:
          type: string
          const: rapidFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        shots:
          minItems: 1
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordShotInput"
          description: In the order in which they are rolled.
      required:
        - type
        - figure
        - shots
      additionalProperties: false
      description: Fires any number of loaded rounds, with one die each, at one target or several. 1 AP.
    CastleChelmsfordReloadAction:
      type: object
      properties:
        type:
          type: string
          const: reload
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A gun in hand that is not full.
      required:
        - type
        - figure
        - weapon
      description: Fills one gun in hand from the spare rounds that it carries. 1 AP.
    CastleChelmsfordReloadActionInput:
      type: object
      properties:
        type:
          type: string
          const: reload
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A gun in hand that is not full.
      required:
        - type
        - figure
        - weapon
      additionalProperties: false
      description: Fills one gun in hand from the spare rounds that it carries. 1 AP.
    CastleChelmsfordShot:
      type: object
      properties:
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A loaded gun in hand.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - weapon
        - target
      description: One round to fire.
    CastleChelmsfordShotInput:
      type: object
      properties:
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A loaded gun in hand.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - weapon
        - target
      additionalProperties: false
      description: One round to fire.
    CastleChelmsfordShotMissedEvent:
      type: object
      properties:
        type:
          type: string
          const: shotMissed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        target:
          type: string
          description: The other figure.
      required:
        - type
        - text
        - figure
        - target
      description: A shot did not score more than the distance.
    CastleChelmsfordShotsFiredEvent:
      type: object
      properties:
        type:
          type: string
          const: shotsFired
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        declaredShots:
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordDeclaredShot"
          description: In the order in which they are rolled.
        diceEach:
          type: integer
          description: The attack dice of each shot.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - declaredShots
        - diceEach
        - cost
      description: A figure declared its shots, and spent a round on each. Their rolls follow.
    CastleChelmsfordState:
      type: object
      properties:
        ruleset:
          type: string
          description: The ruleset that this is a state of.
        summary:
          type: string
          description: Where the game stands, in one line for people.
        board:
          $ref: "#/components/schemas/SquareBoard"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordFigure"
          description: Prisoners and guards, inside or not.
        out:
          description: The seats that are out, if the game went on without them.
          type: array
          items:
            type: string
        turn:
          type: integer
          description: The number of this turn.
        sideToAct:
          type: string
          enum:
            - prisoners
            - guards
          description: The side whose part of the turn it is.
        prisonerToAct:
          description: With `seatEach`, whose part of the prisoners' turn it is.
          type: string
        outflanked:
          anyOf:
            - $ref: "#/components/schemas/CastleChelmsfordOutflanked"
            - type: "null"
        turns:
          type: integer
          description: The number of the last one.
        lootTable:
          type: array
          items:
            type: string
          description: The profile that a chest yields on each of 1 to 6.
        lootTarget:
          type: integer
          description: The loot that the prisoners must bring out.
        escapeShare:
          default: 0.5
          description: The share of the prisoners who must get out.
          type: number
        seatEach:
          default: false
          description: Whether each prisoner has a seat.
          type: boolean
        floorItems:
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordFloorItem"
          description: What lies about.
        chargeContact:
          anyOf:
            - $ref: "#/components/schemas/CastleChelmsfordContact"
            - type: "null"
        gearProfiles:
          type: array
          items:
            $ref: "#/components/schemas/CastleChelmsfordProfile"
          description: The kinds of weapon and item.
        lootScored:
          type: integer
          description: The loot that they have brought out.
      required:
        - ruleset
        - summary
        - board
        - figures
        - turn
        - sideToAct
        - outflanked
        - turns
        - lootTable
        - lootTarget
        - escapeShare
        - seatEach
        - floorItems
        - chargeContact
        - gearProfiles
        - lootScored
      description: A game of Castle Chelmsford. Nothing in it is secret.
    CastleChelmsfordTurnAction:
      type: object
      properties:
        type:
          type: string
          const: turn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
          description: Degrees clockwise from north.
      required:
        - type
        - figure
        - facing
      description: Turns on the spot to any other facing. 1 AP.
    CastleChelmsfordTurnActionInput:
      type: object
      properties:
        type:
          type: string
          const: turn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 90
          description: Degrees clockwise from north.
      required:
        - type
        - figure
        - facing
      additionalProperties: false
      description: Turns on the spot to any other facing. 1 AP.
    CastleChelmsfordTurnBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: turnBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        turn:
          type: integer
          description: The turn, from 1.
        side:
          type: string
          enum:
            - prisoners
            - guards
          description: The side to act.
      required:
        - type
        - text
        - turn
        - side
      description: A side's part of a turn began, and its figures got their action points.
    CastleChelmsfordUse:
      type: string
      enum:
        - WEAPON
        - HEAL
        - KEY
        - ROUNDS
        - LOOT
        - CHEST
      description: What an item is for.
    CastleChelmsfordUseItemAction:
      type: object
      properties:
        type:
          type: string
          const: useItem
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item in its hands or storage.
        target:
          description: The adjacent friend to heal. By default, the figure itself.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
      required:
        - type
        - figure
        - item
      description: Heals a wound with a remedy, or unlocks an adjacent door with a key. 1 AP.
    CastleChelmsfordUseItemActionInput:
      type: object
      properties:
        type:
          type: string
          const: useItem
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item in its hands or storage.
        target:
          description: The adjacent friend to heal. By default, the figure itself.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
      required:
        - type
        - figure
        - item
      additionalProperties: false
      description: Heals a wound with a remedy, or unlocks an adjacent door with a key. 1 AP.
    CastleChelmsfordWeaponReloadedEvent:
      type: object
      properties:
        type:
          type: string
          const: weaponReloaded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        weapon:
          type: string
          description: The weapon's id.
        item:
          type: string
          description: The item's id.
        rounds:
          type: integer
          description: How many.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - weapon
        - item
        - rounds
        - cost
      description: Rounds went from a packet into a gun. An empty packet is gone. A reload may draw on several.
    CastleChelmsfordWeaponsChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: weaponsChanged
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        nowHeld:
          type: array
          items:
            type: string
          description: The items in its hands.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - nowHeld
        - cost
      description: A figure changed what it holds. All else that it carries is in storage.
    CastleChelmsfordWoundAvoidedEvent:
      type: object
      properties:
        type:
          type: string
          const: woundAvoided
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
      required:
        - type
        - text
        - figure
      description: A wounding roll did not beat the figure's Defense.
    CastleChelmsfordWoundHealedEvent:
      type: object
      properties:
        type:
          type: string
          const: woundHealed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure that acts, or that this befalls.
        target:
          type: string
          description: The figure healed.
        item:
          type: string
          description: The item's id.
        cost:
          type: number
          description: The AP that it paid.
      required:
        - type
        - text
        - figure
        - target
        - item
        - cost
      description: A figure used up a remedy on itself or a friend.
    Cell:
      type: object
      properties:
        x:
          type: integer
          minimum: 0
          maximum: 255
          description: The column.
        y:
          type: integer
          minimum: 0
          maximum: 255
          description: The row.
      required:
        - x
        - y
      description: A square or a hex, counted from 0,0 at the top left.
    CellInput:
      type: object
      properties:
        x:
          type: integer
          minimum: 0
          maximum: 255
          description: The column.
        y:
          type: integer
          minimum: 0
          maximum: 255
          description: The row.
      required:
        - x
        - y
      additionalProperties: false
      description: A square or a hex, counted from 0,0 at the top left.
    Challenge:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        status:
          $ref: "#/components/schemas/ChallengeStatus"
        gameId:
          anyOf:
            - type: string
              description: Its game, once it is ACCEPTED.
            - type: "null"
        challenger:
          type: string
          description: The account that made it.
        invited:
          type: array
          items:
            type: string
          description: The accounts that it keeps a seat for.
        accepted:
          type: array
          items:
            type: string
          description: The accounts that have agreed to it, the challenger first.
        openSeats:
          type: integer
          description: How many seats are left for other accounts.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: Those with neither an account nor a bot are drawn by lot.
        bot:
          anyOf:
            - $ref: "#/components/schemas/Bot"
            - type: "null"
          description: The built-in opponent that takes the seats which are left.
        ruleset:
          type: string
          description: Its ruleset.
        scenarioId:
          anyOf:
            - type: string
              description: Null unless the scenario is built in or public.
            - type: "null"
        scenarioName:
          type: string
          description: Its scenario's name.
        options:
          anyOf:
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
              description: Those laid over the scenario's own.
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        rated:
          type: boolean
          description: Whether its game counts for ratings.
        private:
          type: boolean
          description: Whether strangers are told that it, and its game, do not exist.
        rematchOf:
          anyOf:
            - type: string
              description: The game that it is a rematch of.
            - type: "null"
        createdAt:
          type: string
          description: When it was made.
        expiresAt:
          type: string
          description: When it expires, if it is still open.
      required:
        - id
        - status
        - gameId
        - challenger
        - invited
        - accepted
        - openSeats
        - seats
        - bot
        - ruleset
        - scenarioId
        - scenarioName
        - options
        - clock
        - rated
        - private
        - rematchOf
        - createdAt
        - expiresAt
      description: An offer of a game, which starts when its seats are full.
    ChallengePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Challenge"
          description: Open challenges, newest first.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: Open challenges, newest first.
    ChallengeStatus:
      type: string
      enum:
        - OPEN
        - ACCEPTED
        - DECLINED
        - CANCELLED
        - EXPIRED
      description: How a challenge stands. All but OPEN are final.
    Chance:
      type: object
      properties:
        name:
          type: string
          description: HIT, TARGET_REMOVED, FRIEND_HIT, SELF_HIT, SELF_REMOVED or one of the ruleset's own.
        probability:
          type: number
          description: From 0 to 1.
      required:
        - name
        - probability
      description: The unconditional chance of one outcome.
    CheckIn:
      type: object
      properties:
        absent:
          type: array
          items:
            type: string
          description: The seats that have yet to check in.
        deadline:
          description: When they lose by NO_SHOW. Null while the game is paused.
          type:
            - string
            - "null"
      required:
        - absent
        - deadline
      description: The wait for the players, in a game with `graceMs`. No clock runs until it is over.
    Clock:
      type: object
      properties:
        seat:
          type: string
          description: The seat.
        remainingMs:
          type: integer
          description: Its bank or, where there is none, its time for one decision.
        runningSince:
          description: Null while it is stopped.
          type:
            - string
            - "null"
      required:
        - seat
        - remainingMs
        - runningSince
      description: A seat's time, as of `runningSince` while it runs.
    CreateChallengeInput:
      type: object
      properties:
        scenario:
          anyOf:
            - type: string
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
          description: A built-in id such as `dark-horizon/fast-play`, a saved one such as `@ann/ambush`, a whole document, or one as YAML or JSON text.
        options:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Laid over the scenario's own `options`.
        clock:
          $ref: "#/components/schemas/TimeControlInput"
          description: Its `graceMs` is always set, to a minute or more.
        seat:
          description: The challenger's seat. Without one, all are drawn by lot.
          type: string
          minLength: 1
          maxLength: 200
        opponent:
          description: The account that is invited.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        opponents:
          description: In place of `opponent`, to invite several.
          maxItems: 15
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            description: An account's name.
        bot:
          $ref: "#/components/schemas/Bot"
          description: A built-in opponent, which needs no accepting.
        rated:
          description: Needs a built-in scenario of two seats, a clock, and neither `options` nor `seat`.
          type: boolean
        private:
          description: Whether strangers are told that it, and its game, do not exist.
          type: boolean
        expiresInMs:
          description: By default a day. With a clock, 20 minutes or its `graceMs`, whichever is longer.
          type: integer
          minimum: 1
          maximum: 1814400000
      required:
        - scenario
      additionalProperties: false
      description: A game to offer. Seats that are not for an opponent go to the `bot`, or else to whoever accepts.
    CreateGameInput:
      type: object
      properties:
        scenario:
          anyOf:
            - type: string
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
          description: A built-in id such as `dark-horizon/fast-play`, a saved one such as `@ann/ambush`, a whole document, or one as YAML or JSON text.
        options:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Laid over the scenario's own `options`.
        seats:
          description: Any seat that is left out gets a token and no name.
          maxItems: 16
          type: array
          items:
            $ref: "#/components/schemas/SeatInput"
        tags:
          description: For lists and standings to filter on.
          maxItems: 20
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
        private:
          description: Whether strangers are told that it does not exist.
          type: boolean
        clock:
          $ref: "#/components/schemas/TimeControlInput"
        startPaused:
          description: Whether it waits for its owner to resume it.
          type: boolean
        diceMode:
          $ref: "#/components/schemas/DiceMode"
          description: SERVER by default.
        seed:
          description: For SEEDED dice.
          type: string
          minLength: 1
          maxLength: 200
        rolls:
          description: "With TABLE dice: what is rolled before the first decision."
          maxItems: 2000
          type: array
          items:
            $ref: "#/components/schemas/RollInput"
        continues:
          description: In a campaign, the finished game that this one follows.
          type: string
          maxLength: 100
      required:
        - scenario
      additionalProperties: false
      description: A game to create.
    CreateTournamentInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: The tournament's name.
        format:
          $ref: "#/components/schemas/TournamentFormat"
          description: SWISS by default.
        rounds:
          description: By default, enough for a Swiss to have one winner, or for all in a round robin to meet.
          type: integer
          minimum: 1
          maximum: 256
        game:
          description: One for all rounds, or a list with one for each. Without it, play is on real tables.
          anyOf:
            - $ref: "#/components/schemas/TournamentGameInput"
            - minItems: 1
              maxItems: 30
              type: array
              items:
                $ref: "#/components/schemas/TournamentGameInput"
        points:
          $ref: "#/components/schemas/TournamentPointsInput"
          description: By default {}.
        tieBreaks:
          description: In order. By default STRENGTH_OF_SCHEDULE, HEAD_TO_HEAD and SCORE.
          maxItems: 5
          type: array
          items:
            $ref: "#/components/schemas/TieBreak"
        registration:
          $ref: "#/components/schemas/TournamentRegistration"
          description: INVITE by default.
        judges:
          description: Accounts that may do all that the owner may. By default [].
          maxItems: 50
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            description: An account's name.
        seed:
          description: The same seed, entrants and results give the same pairings.
          type: string
          minLength: 1
          maxLength: 200
        autoAdvance:
          type: boolean
          description: Whether the last result of a round starts the next. A judge starts the first. By default false.
        private:
          description: Whether strangers are told that it does not exist. By default false.
          type: boolean
      required:
        - name
      additionalProperties: false
      description: A tournament to create.
    CreateWebhookInput:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
          description: An http or https URL.
        events:
          description: 'Any of: game.started, turn.started, game.finished, offer.made, offer.accepted, offer.declined, challenge.created, challenge.accepted, challenge.declined, challenge.cancelled, challenge.expired, round.started, round.finished, round.undone, table.decided, table.disputed, tournament.finished. By default ["game.finished","turn.started"].'
          minItems: 1
          maxItems: 50
          type: array
          items:
            type: string
            enum:
              - game.started
              - turn.started
              - game.finished
              - offer.made
              - offer.accepted
              - offer.declined
              - challenge.created
              - challenge.accepted
              - challenge.declined
              - challenge.cancelled
              - challenge.expired
              - round.started
              - round.finished
              - round.undone
              - table.decided
              - table.disputed
              - tournament.finished
        tag:
          type: string
          minLength: 1
          maxLength: 200
          description: Only games with this tag.
      required:
        - url
      additionalProperties: false
      description: A webhook to create.
    CreatedAccount:
      type: object
      properties:
        account:
          $ref: "#/components/schemas/Account"
        key:
          type: string
          description: "Its API key. Keep it: there is no password, and no way to get it back."
      required:
        - account
        - key
      description: A new account.
    CreatedGame:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/Game"
        ownerToken:
          type: string
          description: Reads, pauses and adjudicates this game.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/SeatToken"
          description: Every seat.
      required:
        - game
        - ownerToken
        - seats
      description: A new game, with tokens that are never shown again.
    CreatedGameList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CreatedGame"
          description: The new games, in the order asked for.
      required:
        - items
      description: The new games, in the order asked for.
    DarkHorizonActivationEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: activationEnded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure passed, or had nothing left to do.
    DarkHorizonActivationLostEvent:
      type: object
      properties:
        type:
          type: string
          const: activationLost
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A ready defender gave up its activation to answer.
    DarkHorizonAttackFailedEvent:
      type: object
      properties:
        type:
          type: string
          const: attackFailed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
      required:
        - type
        - text
        - figure
        - target
      description: A shot missed, or a blow was stopped.
    DarkHorizonBecameAdjacentEvent:
      type: object
      properties:
        type:
          type: string
          const: becameAdjacent
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        enemy:
          type: string
          description: The enemy that it came up to.
      required:
        - type
        - text
        - figure
        - enemy
      description: A move made two enemies newly adjacent.
    DarkHorizonCloseCombatAction:
      type: object
      properties:
        type:
          type: string
          const: closeCombat
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent enemy in the figure's front three squares.
        move:
          $ref: "#/components/schemas/DarkHorizonMove"
          description: Secret until the defender has answered.
      required:
        - type
        - figure
        - target
        - move
      description: Begins a close combat with a secret move, which the defender must answer. 1 AP.
    DarkHorizonCloseCombatActionInLog:
      type: object
      properties:
        type:
          type: string
          const: closeCombat
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent enemy in the figure's front three squares.
        move:
          anyOf:
            - $ref: "#/components/schemas/DarkHorizonMove"
              description: Secret until the defender has answered.
            - type: "null"
          description: Secret until the defender has answered. Null in the log, to other readers.
      required:
        - type
        - figure
        - target
        - move
      description: Begins a close combat with a secret move, which the defender must answer. 1 AP.
    DarkHorizonCloseCombatActionInput:
      type: object
      properties:
        type:
          type: string
          const: closeCombat
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent enemy in the figure's front three squares.
        move:
          $ref: "#/components/schemas/DarkHorizonMove"
          description: Secret until the defender has answered.
      required:
        - type
        - figure
        - target
        - move
      additionalProperties: false
      description: Begins a close combat with a secret move, which the defender must answer. 1 AP.
    DarkHorizonCombat:
      type: object
      properties:
        attacker:
          type: string
          description: The attacker.
        defender:
          type: string
          description: The defender.
        move:
          anyOf:
            - $ref: "#/components/schemas/DarkHorizonMove"
            - type: "null"
          description: The attacker's move. Null to all but its own seat.
      required:
        - attacker
        - defender
        - move
      description: A close combat that waits for the defender's answer.
    DarkHorizonCombatDeclaredEvent:
      type: object
      properties:
        type:
          type: string
          const: combatDeclared
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
        move:
          anyOf:
            - $ref: "#/components/schemas/DarkHorizonMove"
            - type: "null"
          description: Null to all but the attacker's seat.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - target
        - move
        - cost
      description: A figure began a close combat, with a secret move.
    DarkHorizonCombatRevealedEvent:
      type: object
      properties:
        type:
          type: string
          const: combatRevealed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
        attack:
          $ref: "#/components/schemas/DarkHorizonMove"
          description: The attacker's move.
        response:
          anyOf:
            - $ref: "#/components/schemas/DarkHorizonResponse"
            - type: "null"
          description: The defender's answer. Null if the game ended first.
      required:
        - type
        - text
        - figure
        - target
        - attack
        - response
      description: The moves of a close combat were revealed.
    DarkHorizonDamage:
      type: object
      properties:
        head:
          type: integer
          description: The head.
        leftArm:
          type: integer
          description: The left arm.
        rightArm:
          type: integer
          description: The right arm.
        torso:
          type: integer
          description: The torso.
        leftLeg:
          type: integer
          description: The left leg.
        rightLeg:
          type: integer
          description: The right leg.
        overall:
          type: integer
          description: Overall.
      required:
        - head
        - leftArm
        - rightArm
        - torso
        - leftLeg
        - rightLeg
        - overall
      description: Points for each hit location, and Overall.
    DarkHorizonDamageMarkedEvent:
      type: object
      properties:
        type:
          type: string
          const: damageMarked
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        location:
          type: string
          enum:
            - head
            - leftArm
            - rightArm
            - torso
            - leftLeg
            - rightLeg
          description: "Where: the name of a field of the figure's `damage`."
        points:
          type: integer
          description: The points marked on that location.
        overall:
          type: integer
          description: The points marked on Overall.
      required:
        - type
        - text
        - figure
        - location
        - points
        - overall
      description: A hit or a blow landed.
    DarkHorizonDirection:
      description: To the figure's own left or right.
      type: string
      enum:
        - LEFT
        - RIGHT
    DarkHorizonDoor:
      type: object
      properties:
        position:
          $ref: "#/components/schemas/Position"
        open:
          type: boolean
          description: Whether it is open.
        moving:
          type: boolean
          description: Whether it will open or close when the impulse ends.
      required:
        - position
        - open
        - moving
      description: A door.
    DarkHorizonDoorHeardEvent:
      type: object
      properties:
        type:
          type: string
          const: doorHeard
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        door:
          $ref: "#/components/schemas/Position"
          description: The door's square.
      required:
        - type
        - text
        - door
      description: In fog, what `doorOperated` is to those who do not see the figure.
    DarkHorizonDoorOperatedEvent:
      type: object
      properties:
        type:
          type: string
          const: doorOperated
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        door:
          $ref: "#/components/schemas/Position"
          description: The door's square.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - door
        - cost
      description: A figure set a door moving.
    DarkHorizonDoorSettledEvent:
      type: object
      properties:
        type:
          type: string
          const: doorSettled
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        door:
          $ref: "#/components/schemas/Position"
          description: The door's square.
        open:
          type: boolean
          description: Whether it is open now.
      required:
        - type
        - text
        - door
        - open
      description: A moving door came to rest at the end of the impulse.
    DarkHorizonEnterAction:
      type: object
      properties:
        type:
          type: string
          const: enter
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        turn:
          $ref: "#/components/schemas/DarkHorizonDirection"
          description: A free 90° turn after the move.
      required:
        - type
        - figure
      description: Comes onto the side's entry square, facing inwards. 1 AP.
    DarkHorizonEnterActionInput:
      type: object
      properties:
        type:
          type: string
          const: enter
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        turn:
          $ref: "#/components/schemas/DarkHorizonDirection"
          description: A free 90° turn after the move.
      required:
        - type
        - figure
      additionalProperties: false
      description: Comes onto the side's entry square, facing inwards. 1 AP.
    DarkHorizonFigure:
      type: object
      properties:
        id:
          type: string
          description: The figure's id.
        side:
          type: string
          enum:
            - agents
            - corpguard
          description: Its seat.
        seat:
          description: The seat that plays it, where its side is a team.
          type: string
        name:
          type: string
          description: Its name, for people.
        status:
          $ref: "#/components/schemas/FigureStatus"
        position:
          anyOf:
            - $ref: "#/components/schemas/Position"
            - type: "null"
          description: Where it stands. Null off the board, or while it is HIDDEN.
        facing:
          description: Degrees clockwise from north. Null off the board.
          type:
            - integer
            - "null"
        size:
          type: number
          description: "The width of its base, in the board's units: 1 on squares and hexes."
        vitality:
          type: number
          description: How much it can still take, from 1 (unhurt) to 0 (removed), for drawing.
        summary:
          type: string
          description: Its arms and condition in one line, for people.
        details:
          description: What it carries, how it left the board, and the like. Every answer has it, and no request needs it.
          type: array
          items:
            $ref: "#/components/schemas/Detail"
        actionPoints:
          type: integer
          description: Its action points in a turn.
        weapon:
          type: string
          description: The id of one of the state's `weapons`.
        mods:
          type: array
          items:
            $ref: "#/components/schemas/DarkHorizonMod"
          description: Its cybermods.
        damage:
          $ref: "#/components/schemas/DarkHorizonDamage"
          description: The damage marked.
        ready:
          type: boolean
          description: Whether it still has its activation in this impulse, or is in it. Of a hidden figure, whether it may.
        actionPointsLeft:
          type: number
          description: In this impulse. 0 unless it is ready or active.
        hasFired:
          type: boolean
          description: Whether it has shot in this impulse.
        capacity:
          $ref: "#/components/schemas/DarkHorizonDamage"
          description: The damage that it can take.
        engagedWith:
          type: array
          items:
            type: string
          description: The enemies that it is engaged with.
      required:
        - id
        - side
        - name
        - status
        - position
        - facing
        - size
        - vitality
        - summary
        - actionPoints
        - weapon
        - mods
        - damage
        - ready
        - actionPointsLeft
        - hasFired
        - capacity
        - engagedWith
      description: An agent or a guard.
    DarkHorizonFigureLostEvent:
      type: object
      properties:
        type:
          type: string
          const: figureLost
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        by:
          type: string
          enum:
            - agents
            - corpguard
          description: The side that looks. It alone is told.
      required:
        - type
        - text
        - figure
        - by
      description: In fog, an enemy left a side's sight.
    DarkHorizonFigureMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureMoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        to:
          $ref: "#/components/schemas/Position"
          description: Where it went.
        facing:
          type: integer
          description: Its facing afterwards.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - to
        - facing
        - cost
      description: A figure moved one square, or entered the board.
    DarkHorizonFigureRemovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureRemoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure became ineffective and left play.
    DarkHorizonFigureSightedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureSighted
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        by:
          type: string
          enum:
            - agents
            - corpguard
          description: The side that looks. It alone is told.
        position:
          $ref: "#/components/schemas/Position"
          description: Where it stands.
        facing:
          type: integer
          description: Its facing.
      required:
        - type
        - text
        - figure
        - by
        - position
        - facing
      description: In fog, an enemy came into a side's sight.
    DarkHorizonFigureThwartedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureThwarted
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        shot:
          type: boolean
          description: Whether the action was a shot.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - shot
        - cost
      description: In fog, a hidden figure was in the way of an action, which came to nothing.
    DarkHorizonFigureTurnedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureTurned
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        facing:
          type: integer
          description: Its facing afterwards.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - facing
        - cost
      description: A figure turned on the spot.
    DarkHorizonFireAction:
      type: object
      properties:
        type:
          type: string
          const: fire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      description: Fires its weapon at an enemy in sight. ½ AP.
    DarkHorizonFireActionInput:
      type: object
      properties:
        type:
          type: string
          const: fire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Fires its weapon at an enemy in sight. ½ AP.
    DarkHorizonImpulseBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: impulseBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        impulse:
          type: integer
          description: Its number, from 1 to 15.
        figures:
          type: array
          items:
            type: string
          description: The figures that act in it.
      required:
        - type
        - text
        - impulse
        - figures
      description: An impulse began. One in which no figure acts is skipped.
    DarkHorizonImpulseRow:
      type: object
      properties:
        actionPoints:
          type: integer
          description: A number of action points.
        impulses:
          type: array
          items:
            type: integer
          description: The impulses in which it acts.
      required:
        - actionPoints
        - impulses
      description: When some figures act.
    DarkHorizonMod:
      type: string
      enum:
        - SERVOS
        - TARGETING_EYE
        - TMA
      description: A cybermod.
    DarkHorizonMove:
      type: string
      enum:
        - SWING
        - CHOP
        - HIGH_KICK
        - LOW_KICK
        - BLOCK
        - SIDESTEP
      description: An offense or a defense in close combat.
    DarkHorizonMoveDiagonalAction:
      type: object
      properties:
        type:
          type: string
          const: moveDiagonal
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        direction:
          $ref: "#/components/schemas/DarkHorizonDirection"
      required:
        - type
        - figure
        - direction
      description: Moves one square to the front left or right, keeping its facing. 1 AP.
    DarkHorizonMoveDiagonalActionInput:
      type: object
      properties:
        type:
          type: string
          const: moveDiagonal
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        direction:
          $ref: "#/components/schemas/DarkHorizonDirection"
      required:
        - type
        - figure
        - direction
      additionalProperties: false
      description: Moves one square to the front left or right, keeping its facing. 1 AP.
    DarkHorizonMoveForwardAction:
      type: object
      properties:
        type:
          type: string
          const: moveForward
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        turn:
          $ref: "#/components/schemas/DarkHorizonDirection"
          description: A free 90° turn after the move.
      required:
        - type
        - figure
      description: Moves one square straight ahead. 1 AP.
    DarkHorizonMoveForwardActionInput:
      type: object
      properties:
        type:
          type: string
          const: moveForward
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        turn:
          $ref: "#/components/schemas/DarkHorizonDirection"
          description: A free 90° turn after the move.
      required:
        - type
        - figure
      additionalProperties: false
      description: Moves one square straight ahead. 1 AP.
    DarkHorizonOperateDoorAction:
      type: object
      properties:
        type:
          type: string
          const: operateDoor
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        door:
          $ref: "#/components/schemas/Cell"
          description: The door's square, among the figure's front three.
      required:
        - type
        - figure
        - door
      description: Opens a closed door, or closes an open one, when the impulse ends. ½ AP.
    DarkHorizonOperateDoorActionInput:
      type: object
      properties:
        type:
          type: string
          const: operateDoor
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        door:
          $ref: "#/components/schemas/CellInput"
          description: The door's square, among the figure's front three.
      required:
        - type
        - figure
        - door
      additionalProperties: false
      description: Opens a closed door, or closes an open one, when the impulse ends. ½ AP.
    DarkHorizonPair:
      type: object
      properties:
        mover:
          type: string
          description: The figure that moved.
        enemy:
          type: string
          description: The enemy that it came up to.
      required:
        - mover
        - enemy
      description: Two enemies that a move brought together.
    DarkHorizonPassAction:
      type: object
      properties:
        type:
          type: string
          const: pass
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      description: Ends the figure's activation.
    DarkHorizonPassActionInput:
      type: object
      properties:
        type:
          type: string
          const: pass
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      additionalProperties: false
      description: Ends the figure's activation.
    DarkHorizonRespondAction:
      type: object
      properties:
        type:
          type: string
          const: respond
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        move:
          $ref: "#/components/schemas/DarkHorizonResponse"
      required:
        - type
        - figure
        - move
      description: The defender's answer to a close combat.
    DarkHorizonRespondActionInput:
      type: object
      properties:
        type:
          type: string
          const: respond
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        move:
          $ref: "#/components/schemas/DarkHorizonResponse"
      required:
        - type
        - figure
        - move
      additionalProperties: false
      description: The defender's answer to a close combat.
    DarkHorizonResponse:
      type: string
      enum:
        - SWING
        - CHOP
        - HIGH_KICK
        - LOW_KICK
        - BLOCK
        - SIDESTEP
        - TURN_TO_FACE
      description: A defender's answer.
    DarkHorizonShotFiredEvent:
      type: object
      properties:
        type:
          type: string
          const: shotFired
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
        snap:
          type: boolean
          description: Whether it is a snap shot.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - target
        - snap
        - cost
      description: A figure fired. The roll to hit follows.
    DarkHorizonSnapFireAction:
      type: object
      properties:
        type:
          type: string
          const: snapFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      description: Fires without aiming, at −2. 0 AP.
    DarkHorizonSnapFireActionInput:
      type: object
      properties:
        type:
          type: string
          const: snapFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Fires without aiming, at −2. 0 AP.
    DarkHorizonState:
      type: object
      properties:
        ruleset:
          type: string
          description: The ruleset that this is a state of.
        summary:
          type: string
          description: Where the game stands, in one line for people.
        board:
          $ref: "#/components/schemas/SquareBoard"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/DarkHorizonFigure"
          description: Every figure.
        out:
          description: The seats that are out, if the game went on without them.
          type: array
          items:
            type: string
        turn:
          type: integer
          description: The turn, from 1.
        impulse:
          type: integer
          description: The impulse, from 1 to 15.
        turnkeeper:
          type: string
          enum:
            - agents
            - corpguard
          description: The side that goes first in each impulse of this turn.
        lastToGo:
          anyOf:
            - type: string
              enum:
                - agents
                - corpguard
            - type: "null"
          description: The side that had the last go in this impulse.
        activeFigure:
          description: The figure in the middle of its activation.
          type:
            - string
            - "null"
        doors:
          type: array
          items:
            $ref: "#/components/schemas/DarkHorizonDoor"
          description: Every door.
        newlyAdjacent:
          type: array
          items:
            $ref: "#/components/schemas/DarkHorizonPair"
          description: The pairs that met in this impulse.
        turns:
          type: integer
          description: The last turn.
        impulsePoints:
          default: 1
          description: The action points that a figure gets in each of its impulses.
          type: integer
        cornersPart:
          default: true
          description: Whether two solid squares that meet at a corner part the figures on either side of it.
          type: boolean
        eyeOnSnapFire:
          type: boolean
          description: Whether a targeting eye helps snap shots.
        armlessKicks:
          type: boolean
          description: Whether a figure without arms may kick.
        combat:
          anyOf:
            - $ref: "#/components/schemas/DarkHorizonCombat"
            - type: "null"
        weapons:
          type: array
          items:
            $ref: "#/components/schemas/DarkHorizonWeapon"
          description: The weapon profiles.
        impulseTable:
          type: array
          items:
            $ref: "#/components/schemas/DarkHorizonImpulseRow"
          description: Who acts in which impulse.
        fog:
          description: True in a game with fog.
          type: boolean
        sighted:
          description: In fog, the enemies in sight. Once all is revealed, each side's.
          type: array
          items:
            type: string
      required:
        - ruleset
        - summary
        - board
        - figures
        - turn
        - impulse
        - turnkeeper
        - lastToGo
        - activeFigure
        - doors
        - newlyAdjacent
        - turns
        - impulsePoints
        - cornersPart
        - eyeOnSnapFire
        - armlessKicks
        - combat
        - weapons
        - impulseTable
      description: A game of Dark Horizon.
    DarkHorizonTurnAction:
      type: object
      properties:
        type:
          type: string
          const: turn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        direction:
          $ref: "#/components/schemas/DarkHorizonDirection"
      required:
        - type
        - figure
        - direction
      description: Turns 90° on the spot. ½ AP.
    DarkHorizonTurnActionInput:
      type: object
      properties:
        type:
          type: string
          const: turn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        direction:
          $ref: "#/components/schemas/DarkHorizonDirection"
      required:
        - type
        - figure
        - direction
      additionalProperties: false
      description: Turns 90° on the spot. ½ AP.
    DarkHorizonTurnBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: turnBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        turn:
          type: integer
          description: Its number.
        turnkeeper:
          type: string
          enum:
            - agents
            - corpguard
          description: The side that goes first in each of its impulses.
      required:
        - type
        - text
        - turn
        - turnkeeper
      description: A turn began.
    DarkHorizonTurnedToFaceEvent:
      type: object
      properties:
        type:
          type: string
          const: turnedToFace
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        facing:
          type: integer
          description: Its facing afterwards.
      required:
        - type
        - text
        - figure
        - facing
      description: A defender turned to its attacker.
    DarkHorizonWeapon:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        toHit:
          type: integer
          description: The to-hit factor.
        hits:
          type: string
          description: "Hits for each shot: a number, or dice."
        damage:
          type: integer
          description: For each hit.
        range:
          type: integer
          description: In squares.
      required:
        - id
        - toHit
        - hits
        - damage
        - range
      description: A weapon profile.
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: Its `webhook-id` header, the same at every attempt.
        type:
          type: string
          description: Its kind.
        gameId:
          type: string
          description: The game whose log entry caused it. Empty if no entry did.
        version:
          type: integer
          description: That entry's version, or -1.
        status:
          $ref: "#/components/schemas/DeliveryStatus"
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/DeliveryAttempt"
          description: Oldest first.
        nextAttemptAt:
          description: While it is pending.
          type:
            - string
            - "null"
      required:
        - id
        - type
        - gameId
        - version
        - status
        - attempts
        - nextAttemptAt
      description: One message to one webhook.
    DeliveryAttempt:
      type: object
      properties:
        at:
          type: string
          description: When.
        status:
          description: The HTTP status, if there was an answer.
          type:
            - integer
            - "null"
        error:
          description: Null if it was delivered.
          type:
            - string
            - "null"
      required:
        - at
        - status
        - error
      description: One try at a delivery.
    DeliveryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
          description: Newest first.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: A page of deliveries.
    DeliveryStatus:
      type: string
      enum:
        - PENDING
        - DELIVERED
        - FAILED
      description: How a delivery stands. FAILED is final.
    DesertRescueApc:
      type: object
      properties:
        tokens:
          type: integer
          description: The cannon's shots left.
        cannonWounds:
          type: integer
          description: The wounds on the cannon.
        rifleWounds:
          type: integer
          description: The wounds on the rifle.
        rangingWounds:
          type: integer
          description: Both weapons have a bonus of 10 less these.
        cannonHasFired:
          type: boolean
          description: Whether the Fuzzies know the cannon's field.
        hexesDriven:
          type: integer
          description: In this turn, of 10.
        gunner:
          description: The Marine who has made its attack in this turn.
          type:
            - string
            - "null"
      required:
        - tokens
        - cannonWounds
        - rifleWounds
        - rangingWounds
        - cannonHasFired
        - hexesDriven
        - gunner
      description: The APC's weapons, and what it has done in this turn.
    DesertRescueApcDamagedEvent:
      type: object
      properties:
        type:
          type: string
          const: apcDamaged
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        apcPart:
          $ref: "#/components/schemas/DesertRescueApcPart"
        wounds:
          type: integer
          description: The wounds taken.
        trenchProtection:
          description: What a trench wall took off each damage die, by `dr.fire.trench`.
          type: integer
        partWrecked:
          type: boolean
          description: Whether it can take no more.
      required:
        - type
        - text
        - apcPart
        - wounds
        - partWrecked
      description: A part of the APC was hit.
    DesertRescueApcDeployedEvent:
      type: object
      properties:
        type:
          type: string
          const: apcDeployed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
        facing:
          type: integer
          description: The way that it faces afterwards.
      required:
        - type
        - text
        - figure
        - to
        - facing
      description: The APC was placed in the start area.
    DesertRescueApcDrivenEvent:
      type: object
      properties:
        type:
          type: string
          const: apcDriven
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
        facing:
          type: integer
          description: The way that it faces afterwards.
      required:
        - type
        - text
        - figure
        - to
        - facing
      description: A Marine drove the APC one hex.
    DesertRescueApcEndurance:
      type: object
      properties:
        cannon:
          type: integer
          description: Of the cannon.
        rifle:
          type: integer
          description: Of the rifle.
        ranging:
          type: integer
          description: Of the ranging equipment.
      required:
        - cannon
        - rifle
        - ranging
      description: The wounds that wreck each part of the APC.
    DesertRescueApcFiredEvent:
      type: object
      properties:
        type:
          type: string
          const: apcFired
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        weapon:
          type: string
          enum:
            - cannon
            - rifle
          description: Which one.
        point:
          $ref: "#/components/schemas/Position"
          description: The hex aimed at.
        cost:
          type: number
          description: The Points spent.
      required:
        - type
        - text
        - figure
        - weapon
        - point
        - cost
      description: A Marine fired one of the APC's weapons.
    DesertRescueApcPart:
      type: string
      enum:
        - CANNON
        - RIFLE
        - RANGING
      description: A part of the APC that can be hurt.
    DesertRescueAttackFailedEvent:
      type: object
      properties:
        type:
          type: string
          const: attackFailed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it goes for.
      required:
        - type
        - text
        - figure
        - target
      description: An attack missed.
    DesertRescueBlowStruckEvent:
      type: object
      properties:
        type:
          type: string
          const: blowStruck
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it goes for.
        aimedPart:
          anyOf:
            - $ref: "#/components/schemas/DesertRescueApcPart"
            - type: "null"
          description: The part attacked, if the target is the APC.
        cost:
          type: number
          description: The Points spent.
      required:
        - type
        - text
        - figure
        - target
        - aimedPart
        - cost
      description: A figure attacked hand to hand.
    DesertRescueCarriers:
      type: object
      properties:
        leader:
          type: string
          description: The Marine whose hex he shares.
        partner:
          type: string
          description: The Marine who follows.
      required:
        - leader
        - partner
      description: The Marines who carry the Royal.
    DesertRescueCoverFireAction:
      type: object
      properties:
        type:
          type: string
          const: coverFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 60
          description: The middle of the cone, in degrees clockwise from north.
        aim:
          default: 0
          description: Aim Points, paid on top of the attack.
          type: integer
          minimum: 0
          maximum: 9
      required:
        - type
        - figure
        - facing
        - aim
      description: Covers a 60° cone against the first Fuzzy to move in it within range. 1 Point, and any Aim Points.
    DesertRescueCoverFireActionInput:
      type: object
      properties:
        type:
          type: string
          const: coverFire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 60
          description: The middle of the cone, in degrees clockwise from north.
        aim:
          description: Aim Points, paid on top of the attack. By default 0.
          type: integer
          minimum: 0
          maximum: 9
      required:
        - type
        - figure
        - facing
      additionalProperties: false
      description: Covers a 60° cone against the first Fuzzy to move in it within range. 1 Point, and any Aim Points.
    DesertRescueCoverFireDrawnEvent:
      type: object
      properties:
        type:
          type: string
          const: coverFireDrawn
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it goes for.
        hitRanges:
          type: array
          items:
            type: integer
          description: For each roll, the greatest effective range at which it hits.
      required:
        - type
        - text
        - figure
        - target
        - hitRanges
      description: Cover fire was rolled against the first enemy in its cone.
    DesertRescueCoverFireHitEvent:
      type: object
      properties:
        type:
          type: string
          const: coverFireHit
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it goes for.
        flameTokens:
          type: integer
          description: The flamethrower's tokens spent. 0 for any other weapon.
      required:
        - type
        - text
        - figure
        - target
        - flameTokens
      description: An enemy came within the range rolled for cover fire.
    DesertRescueCoverFireSetEvent:
      type: object
      properties:
        type:
          type: string
          const: coverFireSet
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        facing:
          type: integer
          description: The way that it faces afterwards.
        aimPoints:
          type: integer
          description: The Aim Points spent.
        cost:
          type: number
          description: The Points spent.
      required:
        - type
        - text
        - figure
        - facing
        - aimPoints
        - cost
      description: A Marine began to cover a cone.
    DesertRescueDeployAction:
      type: object
      properties:
        type:
          type: string
          const: deploy
          description: The action's type.
        to:
          $ref: "#/components/schemas/Cell"
          description: A clear, empty hex of the start area.
      required:
        - type
        - to
      description: Places the APC, with the Marines inside, before the first turn.
    DesertRescueDeployActionInput:
      type: object
      properties:
        type:
          type: string
          const: deploy
          description: The action's type.
        to:
          $ref: "#/components/schemas/CellInput"
          description: A clear, empty hex of the start area.
      required:
        - type
        - to
      additionalProperties: false
      description: Places the APC, with the Marines inside, before the first turn.
    DesertRescueDisembarkAction:
      type: object
      properties:
        type:
          type: string
          const: disembark
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Cell"
          description: An empty hex adjacent to the APC, less than two levels from it.
      required:
        - type
        - figure
        - to
      description: Gets out of the APC. ½ Point by default.
    DesertRescueDisembarkActionInput:
      type: object
      properties:
        type:
          type: string
          const: disembark
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/CellInput"
          description: An empty hex adjacent to the APC, less than two levels from it.
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Gets out of the APC. ½ Point by default.
    DesertRescueDriveAction:
      type: object
      properties:
        type:
          type: string
          const: drive
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Cell"
          description: An adjacent hex that is clear, empty and less than two levels away.
      required:
        - type
        - figure
        - to
      description: A Marine inside drives the APC one hex, of ten in a turn. No Points.
    DesertRescueDriveActionInput:
      type: object
      properties:
        type:
          type: string
          const: drive
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/CellInput"
          description: An adjacent hex that is clear, empty and less than two levels away.
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: A Marine inside drives the APC one hex, of ten in a turn. No Points.
    DesertRescueEmbarkAction:
      type: object
      properties:
        type:
          type: string
          const: embark
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      description: Gets into the APC from an adjacent hex. ½ Point by default.
    DesertRescueEmbarkActionInput:
      type: object
      properties:
        type:
          type: string
          const: embark
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      additionalProperties: false
      description: Gets into the APC from an adjacent hex. ½ Point by default.
    DesertRescueEndTurnAction:
      type: object
      properties:
        type:
          type: string
          const: endTurn
          description: The action's type.
      required:
        - type
      description: Ends the Marines' turn. Reinforcements arrive, and the referee plays the Fuzzies.
    DesertRescueEndTurnActionInput:
      type: object
      properties:
        type:
          type: string
          const: endTurn
          description: The action's type.
      required:
        - type
      additionalProperties: false
      description: Ends the Marines' turn. Reinforcements arrive, and the referee plays the Fuzzies.
    DesertRescueFigure:
      type: object
      properties:
        id:
          type: string
          description: The figure's id.
        side:
          type: string
          enum:
            - marines
            - fuzzies
          description: The seat, or the Fuzzies, whom the referee plays.
        seat:
          description: The seat that plays it, where its side is a team.
          type: string
        name:
          type: string
          description: Its name, for people.
        status:
          $ref: "#/components/schemas/FigureStatus"
        position:
          anyOf:
            - $ref: "#/components/schemas/Position"
            - type: "null"
          description: Where it stands. Null off the board, or while it is HIDDEN.
        facing:
          description: Degrees clockwise from north. Null off the board.
          type:
            - integer
            - "null"
        size:
          type: number
          description: "The width of its base, in the board's units: 1 on squares and hexes."
        vitality:
          type: number
          description: How much it can still take, from 1 (unhurt) to 0 (removed), for drawing.
        summary:
          type: string
          description: Its arms and condition in one line, for people.
        details:
          description: What it carries, how it left the board, and the like. Every answer has it, and no request needs it.
          type: array
          items:
            $ref: "#/components/schemas/Detail"
        points:
          type: integer
          description: Its Points in a turn.
        pointsLeft:
          type: number
          description: Those left in this turn.
        endurance:
          type: integer
          description: The wounds that remove it. 0 for the APC, whose parts are under `apc`.
        wounds:
          type: integer
          description: The wounds taken.
        coverAim:
          description: The Aim Points of its cover fire, towards its facing. Null without any.
          type:
            - integer
            - "null"
        hasAttacked:
          type: boolean
          description: Whether it has attacked in this turn.
        hasCarried:
          type: boolean
          description: Whether it has carried the Royal in this turn.
        hasDriven:
          type: boolean
          description: Whether it has driven in this turn.
        hasRidden:
          default: false
          description: Whether it has got into or out of the APC in this turn.
          type: boolean
        troopRole:
          $ref: "#/components/schemas/DesertRescueRole"
        armedWith:
          description: The id of one of the state's `weaponTable`.
          type:
            - string
            - "null"
        flameTokens:
          type: integer
          description: The tokens left for a flame weapon.
        aboard:
          type: boolean
          description: Whether it is inside the APC.
      required:
        - id
        - side
        - name
        - status
        - position
        - facing
        - size
        - vitality
        - summary
        - points
        - pointsLeft
        - endurance
        - wounds
        - coverAim
        - hasAttacked
        - hasCarried
        - hasDriven
        - hasRidden
        - troopRole
        - armedWith
        - flameTokens
        - aboard
      description: A Marine, the Royal, the APC or a Fuzzy warrior. One inside the APC is in RESERVE.
    DesertRescueFigureDisembarkedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureDisembarked
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
        facing:
          type: integer
          description: The way that it faces afterwards.
        cost:
          type: number
          description: The Points spent.
      required:
        - type
        - text
        - figure
        - to
        - facing
        - cost
      description: A figure got out of the APC.
    DesertRescueFigureEmbarkedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureEmbarked
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        cost:
          type: number
          description: The Points spent.
      required:
        - type
        - text
        - figure
        - cost
      description: A figure got into the APC.
    DesertRescueFigureMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureMoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
        facing:
          type: integer
          description: The way that it faces afterwards.
        cost:
          type: number
          description: The Points spent.
        jumped:
          type: boolean
          description: Whether it jumped down two levels.
      required:
        - type
        - text
        - figure
        - to
        - facing
        - cost
        - jumped
      description: A Marine or the Royal moved one hex. A carried Royal goes with the leader.
    DesertRescueFigureRemovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureRemoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure's wounds reached its endurance.
    DesertRescueFigureWoundedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureWounded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        wounds:
          type: integer
          description: The wounds taken.
        trenchProtection:
          description: What a trench wall took off each damage die, by `dr.fire.trench`.
          type: integer
      required:
        - type
        - text
        - figure
        - wounds
      description: A figure was hit, or landed badly. A trench wall can leave it with no wound.
    DesertRescueFireAction:
      type: object
      properties:
        type:
          type: string
          const: fire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The id of the figure's weapon.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A Fuzzy in sight.
        aim:
          default: 0
          description: Aim Points, paid on top of the attack.
          type: integer
          minimum: 0
          maximum: 9
      required:
        - type
        - figure
        - weapon
        - target
        - aim
      description: Fires its weapon at a Fuzzy in sight. 1 Point, and any Aim Points.
    DesertRescueFireActionInput:
      type: object
      properties:
        type:
          type: string
          const: fire
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The id of the figure's weapon.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A Fuzzy in sight.
        aim:
          description: Aim Points, paid on top of the attack. By default 0.
          type: integer
          minimum: 0
          maximum: 9
      required:
        - type
        - figure
        - weapon
        - target
      additionalProperties: false
      description: Fires its weapon at a Fuzzy in sight. 1 Point, and any Aim Points.
    DesertRescueFireApcAction:
      type: object
      properties:
        type:
          type: string
          const: fireApc
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          enum:
            - cannon
            - rifle
          description: "`cannon` or `rifle`."
        target:
          description: A Fuzzy in the APC's sight.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        point:
          $ref: "#/components/schemas/Cell"
          description: "For the cannon, in place of a target: any hex in sight."
      required:
        - type
        - figure
        - weapon
      description: A Marine inside makes the APC's one attack of the turn. The rifle is free, and the cannon costs 1 Point and a token.
    DesertRescueFireApcActionInput:
      type: object
      properties:
        type:
          type: string
          const: fireApc
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          enum:
            - cannon
            - rifle
          description: "`cannon` or `rifle`."
        target:
          description: A Fuzzy in the APC's sight.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        point:
          $ref: "#/components/schemas/CellInput"
          description: "For the cannon, in place of a target: any hex in sight."
      required:
        - type
        - figure
        - weapon
      additionalProperties: false
      description: A Marine inside makes the APC's one attack of the turn. The rifle is free, and the cannon costs 1 Point and a token.
    DesertRescueFuzzyPhaseBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: fuzzyPhaseBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        turn:
          type: integer
          description: Its number.
      required:
        - type
        - text
        - turn
      description: The Marines ended their turn.
    DesertRescueHandToHandAction:
      type: object
      properties:
        type:
          type: string
          const: handToHand
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent Fuzzy.
      required:
        - type
        - figure
        - target
      description: Strikes an adjacent Fuzzy less than two levels away. 1 Point.
    DesertRescueHandToHandActionInput:
      type: object
      properties:
        type:
          type: string
          const: handToHand
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An adjacent Fuzzy.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Strikes an adjacent Fuzzy less than two levels away. 1 Point.
    DesertRescueLiftRoyalAction:
      type: object
      properties:
        type:
          type: string
          const: liftRoyal
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        partner:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The Marine who will follow.
      required:
        - type
        - figure
        - partner
      description: Lifts the Royal with an adjacent Marine, and leads the two. One of them must be next to him. ½ Point by default, and 1 more for a step of two levels.
    DesertRescueLiftRoyalActionInput:
      type: object
      properties:
        type:
          type: string
          const: liftRoyal
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        partner:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The Marine who will follow.
      required:
        - type
        - figure
        - partner
      additionalProperties: false
      description: Lifts the Royal with an adjacent Marine, and leads the two. One of them must be next to him. ½ Point by default, and 1 more for a step of two levels.
    DesertRescueMotive:
      type: string
      enum:
        - ROYAL_IN_SIGHT
        - NEAREST_MARINE
        - NO_ONE_ON_FOOT
      description: Why a Fuzzy goes for its target, by point 1 of the doctrine. A manned APC with a working weapon counts as a Marine.
    DesertRescueMoveAction:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Cell"
          description: An adjacent, empty hex.
        jump:
          default: false
          description: Jumps down two levels rather than climbing, at the risk of a wound.
          type: boolean
      required:
        - type
        - figure
        - to
        - jump
      description: Moves one hex. ½ Point, or 1 for the Royal, and 1 more to climb two levels. A partner in carrying follows.
    DesertRescueMoveActionInput:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/CellInput"
          description: An adjacent, empty hex.
        jump:
          description: Jumps down two levels rather than climbing, at the risk of a wound. By default false.
          type: boolean
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Moves one hex. ½ Point, or 1 for the Royal, and 1 more to climb two levels. A partner in carrying follows.
    DesertRescuePairDiscoveredEvent:
      type: object
      properties:
        type:
          type: string
          const: pairDiscovered
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        seenBy:
          description: The Fuzzy that saw it. Null if it attacked.
          type:
            - string
            - "null"
      required:
        - type
        - text
        - figure
        - seenBy
      description: The Special Ops Marine or the Royal attacked or was seen, and both are now fair game.
    DesertRescueProfile:
      type: object
      properties:
        points:
          type: integer
          description: For each turn.
        endurance:
          type: integer
          description: The wounds that remove it.
        needed:
          type: integer
          description: Its target number, hand to hand.
        dice:
          type: integer
          description: Its damage dice, hand to hand.
        divisor:
          type: integer
          description: Divides that damage, rounding up.
      required:
        - points
        - endurance
        - needed
        - dice
        - divisor
      description: The numbers of one kind of figure.
    DesertRescueProfiles:
      type: object
      properties:
        marine:
          $ref: "#/components/schemas/DesertRescueProfile"
        specialOps:
          $ref: "#/components/schemas/DesertRescueProfile"
        royal:
          $ref: "#/components/schemas/DesertRescueProfile"
        warrior:
          $ref: "#/components/schemas/DesertRescueProfile"
      required:
        - marine
        - specialOps
        - royal
        - warrior
      description: The numbers of each kind of figure.
    DesertRescueRole:
      type: string
      enum:
        - MARINE
        - SPECIAL_OPS
        - ROYAL
        - APC
        - WARRIOR
      description: What a figure is. SPECIAL_OPS is the Marine who hides with the Royal.
    DesertRescueRouteChoice:
      type: string
      enum:
        - HAND_TO_HAND
        - NEAREST
        - SAFETY
        - COVER
        - TIE
      description: What set a Fuzzy's route above the next best.
    DesertRescueRoyalDroppedEvent:
      type: object
      properties:
        type:
          type: string
          const: royalDropped
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
      required:
        - type
        - text
        - to
      description: A carrier was removed, and left the Royal in its hex.
    DesertRescueRoyalLiftedEvent:
      type: object
      properties:
        type:
          type: string
          const: royalLifted
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        partner:
          type: string
          description: The Marine who follows the leader.
        cost:
          type: number
          description: The Points spent.
        climbCost:
          description: The Points more that the leader spent, for steps of two levels.
          type: number
      required:
        - type
        - text
        - figure
        - partner
        - cost
      description: Two Marines lifted the Royal into the leader's hex.
    DesertRescueRoyalSetDownEvent:
      type: object
      properties:
        type:
          type: string
          const: royalSetDown
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
        cost:
          type: number
          description: The Points spent.
        climbCost:
          description: The Points more that the leader spent, for steps of two levels.
          type: number
      required:
        - type
        - text
        - figure
        - to
        - cost
      description: A carrier set the Royal down.
    DesertRescueSetDownRoyalAction:
      type: object
      properties:
        type:
          type: string
          const: setDownRoyal
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Cell"
          description: An empty hex adjacent to the leader.
      required:
        - type
        - figure
        - to
      description: Either carrier sets the Royal down beside the leader. ½ Point by default, and 1 from the leader for a step of two levels.
    DesertRescueSetDownRoyalActionInput:
      type: object
      properties:
        type:
          type: string
          const: setDownRoyal
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/CellInput"
          description: An empty hex adjacent to the leader.
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Either carrier sets the Royal down beside the leader. ½ Point by default, and 1 from the leader for a step of two levels.
    DesertRescueShellLandedEvent:
      type: object
      properties:
        type:
          type: string
          const: shellLanded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        point:
          $ref: "#/components/schemas/Position"
          description: The hex, which may be off the board.
        hexesAstray:
          type: integer
          description: How far that is from the hex aimed at.
      required:
        - type
        - text
        - point
        - hexesAstray
      description: A cannon shell came down.
    DesertRescueShotFiredEvent:
      type: object
      properties:
        type:
          type: string
          const: shotFired
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it goes for.
        aimedPart:
          anyOf:
            - $ref: "#/components/schemas/DesertRescueApcPart"
            - type: "null"
          description: The part attacked, if the target is the APC.
        weapon:
          type: string
          description: The weapon's id.
        aimPoints:
          type: integer
          description: The Aim Points spent.
        flameTokens:
          type: integer
          description: The flamethrower's tokens spent. 0 for any other weapon.
        cost:
          type: number
          description: The Points spent.
      required:
        - type
        - text
        - figure
        - target
        - aimedPart
        - weapon
        - aimPoints
        - flameTokens
        - cost
      description: A figure fired its own weapon.
    DesertRescueState:
      type: object
      properties:
        ruleset:
          type: string
          description: The ruleset that this is a state of.
        summary:
          type: string
          description: Where the game stands, in one line for people.
        board:
          $ref: "#/components/schemas/HexBoard"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/DesertRescueFigure"
          description: Every figure. Warriors are in the order in which they act.
        out:
          description: The seats that are out, if the game went on without them.
          type: array
          items:
            type: string
        turn:
          type: integer
          description: The turn, from 1.
        apc:
          $ref: "#/components/schemas/DesertRescueApc"
        carriers:
          anyOf:
            - $ref: "#/components/schemas/DesertRescueCarriers"
            - type: "null"
        royalLifted:
          type: boolean
          description: Whether the Royal has been lifted in this turn.
        royalWalked:
          default: false
          description: Whether the Royal has walked in this turn.
          type: boolean
        pairHidden:
          type: boolean
          description: Whether the Fuzzies still ignore the Special Ops Marine and the Royal.
        turns:
          type: integer
          description: The last turn.
        mostWarriors:
          type: integer
          description: None arrives while so many are on the board.
        warriorWeapon:
          type: string
          description: The weapon of those that arrive.
        handlingCost:
          type: number
          description: The Points to embark, to disembark, to lift the Royal or to set him down.
        apcEndurance:
          $ref: "#/components/schemas/DesertRescueApcEndurance"
          default:
            cannon: 3
            rifle: 2
            ranging: 10
        entryHexes:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: Where reinforcements arrive, for each face of the die.
        warriorsArrive:
          type: boolean
          description: Whether there are reinforcements.
        extraWarriors:
          type: integer
          description: Added to this turn's roll for reinforcements.
        turnsPerExtraWarrior:
          default: 5
          description: The turns after which that goes up by one.
          type: integer
          minimum: 1
        troopProfiles:
          $ref: "#/components/schemas/DesertRescueProfiles"
        weaponTable:
          type: array
          items:
            $ref: "#/components/schemas/DesertRescueWeapon"
          description: The weapon profiles.
      required:
        - ruleset
        - summary
        - board
        - figures
        - turn
        - apc
        - carriers
        - royalLifted
        - royalWalked
        - pairHidden
        - turns
        - mostWarriors
        - warriorWeapon
        - handlingCost
        - apcEndurance
        - entryHexes
        - warriorsArrive
        - extraWarriors
        - turnsPerExtraWarrior
        - troopProfiles
        - weaponTable
      description: A game of the desert rescue.
    DesertRescueTurnBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: turnBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        turn:
          type: integer
          description: Its number.
      required:
        - type
        - text
        - turn
      description: "A turn began: every figure has its Points again, and cover fire lapses."
    DesertRescueWarriorArrivedEvent:
      type: object
      properties:
        type:
          type: string
          const: warriorArrived
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        warriorName:
          type: string
          description: Its name, for people.
        entryNumber:
          type: integer
          description: The entry that it rolled, from 1 to 6.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
        facing:
          type: integer
          description: The way that it faces afterwards.
      required:
        - type
        - text
        - figure
        - warriorName
        - entryNumber
        - to
        - facing
      description: A Fuzzy warrior came onto the board.
    DesertRescueWarriorMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: warriorMoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        path:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: The hexes entered, in order.
        to:
          $ref: "#/components/schemas/Position"
          description: The hex reached.
        facing:
          type: integer
          description: The way that it faces afterwards.
        cost:
          type: number
          description: The Points spent.
        target:
          type: string
          description: The figure that it goes for.
        motive:
          $ref: "#/components/schemas/DesertRescueMotive"
        routeChoice:
          $ref: "#/components/schemas/DesertRescueRouteChoice"
        doctrinePoint:
          type: integer
          description: "The point of `dr.doctrine` that chose the route: 2, 3 or 5."
      required:
        - type
        - text
        - figure
        - path
        - to
        - facing
        - cost
        - target
        - motive
        - routeChoice
        - doctrinePoint
      description: A Fuzzy moved by the doctrine. Cover fire or a sighting splits a move in two.
    DesertRescueWeapon:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        name:
          description: Its name, for people.
          type: string
        bonus:
          type: integer
          description: Taken off the target number.
        dice:
          type: integer
          description: Damage dice for each hit.
        rolls:
          type: integer
          description: Rolls to hit in one attack.
        aim:
          type: integer
          description: What each Aim Point is worth.
        range:
          description: Its limit in hexes, if it has one.
          type:
            - integer
            - "null"
        flame:
          type: boolean
          description: Whether it burns along its line, for a token a hex.
      required:
        - id
        - bonus
        - dice
        - rolls
        - aim
        - range
        - flame
      description: A weapon profile.
    Detail:
      type: object
      properties:
        label:
          type: string
          description: Such as "Carries", or "Left the board".
        value:
          type: string
          description: Such as "key, first aid kit", or "Escaped".
      required:
        - label
        - value
      description: One fact about a figure, for people.
    Dice:
      type: object
      properties:
        mode:
          $ref: "#/components/schemas/DiceMode"
        commitment:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The seed's SHA-256. Null for SEEDED dice.
        seed:
          anyOf:
            - type: string
              maxLength: 200
            - type: "null"
          description: Shown once the game is over. A SEEDED game's is shown to its owner alone.
      required:
        - mode
        - commitment
        - seed
      description: A game's dice.
    DiceMode:
      type: string
      enum:
        - SERVER
        - SEEDED
        - TABLE
      description: "Who rolls: the server from a committed seed, the server from your seed, or the players."
    DiceRolledEvent:
      type: object
      properties:
        type:
          type: string
          const: diceRolled
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        purpose:
          type: string
          description: "What the roll is for: one of the ruleset's `rolls`."
        sides:
          type: integer
          description: The sides of each die.
        faces:
          type: array
          items:
            type: integer
          description: What each die showed.
        roller:
          description: The figure or seat that rolled.
          type: string
        against:
          description: The figure that the roll is aimed at.
          type: string
        needed:
          description: What the dice had to show, with the modifiers counted in.
          type: integer
        modifiers:
          description: Each modifier, with its rule.
          type: array
          items:
            $ref: "#/components/schemas/Modifier"
      required:
        - type
        - text
        - purpose
        - sides
        - faces
      description: Dice were rolled. Every die of a game is in one of these.
    EmbeddedStart:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
          description: The game that it was taken from.
        version:
          type: integer
          minimum: 0
          description: The version of that game.
        state:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: The published state at that version.
      required:
        - gameId
        - version
        - state
      description: The position that a fork, or an unfinished import, starts from.
    Entrant:
      type: object
      properties:
        id:
          type: string
          description: The entrant's id.
        name:
          type: string
          description: The entrant's name.
        account:
          description: The account whose keys play and report for it.
          type:
            - string
            - "null"
        bot:
          anyOf:
            - $ref: "#/components/schemas/Bot"
            - type: "null"
        level:
          type: integer
          minimum: 1
          maximum: 5
          description: The effort of SEARCH, from 1 to 5. Without one it is 3.
        agreed:
          type: boolean
          description: Whether its account made or accepted the entry itself.
        withdrawn:
          type: boolean
          description: If so it is paired no more, and stays in the standings.
        sitsOut:
          type: array
          items:
            type: integer
          description: The rounds in which it is not paired, and scores nothing.
      required:
        - id
        - name
        - account
        - bot
        - agreed
        - withdrawn
        - sitsOut
      description: A player, an account or a built-in bot in one tournament.
    EntryInput:
      type: object
      properties:
        player:
          description: A name. By default it is the account's or the bot's.
          type: string
          minLength: 1
          maxLength: 200
        account:
          description: The account whose keys play and report for it.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        bot:
          $ref: "#/components/schemas/Bot"
        level:
          type: integer
          minimum: 1
          maximum: 5
          description: The effort of SEARCH, from 1 to 5. Without one it is 3.
      additionalProperties: false
      description: An entrant to add.
    Event:
      anyOf:
        - $ref: "#/components/schemas/DiceRolledEvent"
        - $ref: "#/components/schemas/GameEndedEvent"
        - $ref: "#/components/schemas/SeatOutEvent"
        - $ref: "#/components/schemas/GameCreatedEvent"
        - $ref: "#/components/schemas/GamePausedEvent"
        - $ref: "#/components/schemas/GameResumedEvent"
        - $ref: "#/components/schemas/TimeAddedEvent"
        - $ref: "#/components/schemas/TimeGivenBackEvent"
        - $ref: "#/components/schemas/SeatCheckedInEvent"
        - $ref: "#/components/schemas/SeatAbsentEvent"
        - $ref: "#/components/schemas/SeatTokenReplacedEvent"
        - $ref: "#/components/schemas/SeatResignedEvent"
        - $ref: "#/components/schemas/TimedOutEvent"
        - $ref: "#/components/schemas/GameAdjudicatedEvent"
        - $ref: "#/components/schemas/OfferMadeEvent"
        - $ref: "#/components/schemas/OfferAcceptedEvent"
        - $ref: "#/components/schemas/OfferDeclinedEvent"
        - $ref: "#/components/schemas/GameRewoundEvent"
        - $ref: "#/components/schemas/DarkHorizonTurnBeganEvent"
        - $ref: "#/components/schemas/DarkHorizonImpulseBeganEvent"
        - $ref: "#/components/schemas/DarkHorizonFigureMovedEvent"
        - $ref: "#/components/schemas/DarkHorizonBecameAdjacentEvent"
        - $ref: "#/components/schemas/DarkHorizonFigureTurnedEvent"
        - $ref: "#/components/schemas/DarkHorizonDoorOperatedEvent"
        - $ref: "#/components/schemas/DarkHorizonDoorSettledEvent"
        - $ref: "#/components/schemas/DarkHorizonShotFiredEvent"
        - $ref: "#/components/schemas/DarkHorizonAttackFailedEvent"
        - $ref: "#/components/schemas/DarkHorizonDamageMarkedEvent"
        - $ref: "#/components/schemas/DarkHorizonFigureRemovedEvent"
        - $ref: "#/components/schemas/DarkHorizonCombatDeclaredEvent"
        - $ref: "#/components/schemas/DarkHorizonCombatRevealedEvent"
        - $ref: "#/components/schemas/DarkHorizonTurnedToFaceEvent"
        - $ref: "#/components/schemas/DarkHorizonActivationLostEvent"
        - $ref: "#/components/schemas/DarkHorizonActivationEndedEvent"
        - $ref: "#/components/schemas/DarkHorizonFigureSightedEvent"
        - $ref: "#/components/schemas/DarkHorizonFigureLostEvent"
        - $ref: "#/components/schemas/DarkHorizonFigureThwartedEvent"
        - $ref: "#/components/schemas/DarkHorizonDoorHeardEvent"
        - $ref: "#/components/schemas/CastleChelmsfordTurnBeganEvent"
        - $ref: "#/components/schemas/CastleChelmsfordPrisonerTurnBeganEvent"
        - $ref: "#/components/schemas/CastleChelmsfordPrisonerSurrenderedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordFigureMovedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordFigureLeaptEvent"
        - $ref: "#/components/schemas/CastleChelmsfordFigureTurnedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordDoorOpenedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordContactMadeEvent"
        - $ref: "#/components/schemas/CastleChelmsfordFigureEscapedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordShotsFiredEvent"
        - $ref: "#/components/schemas/CastleChelmsfordShotMissedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordBlowStruckEvent"
        - $ref: "#/components/schemas/CastleChelmsfordMeleeDecidedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordDefenderOutflankedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordFacingChosenEvent"
        - $ref: "#/components/schemas/CastleChelmsfordWoundAvoidedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordFigureWoundedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordFigureRemovedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordWeaponReloadedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordWoundHealedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordDoorUnlockedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordItemPickedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordChestOpenedEvent"
        - $ref: "#/components/schemas/CastleChelmsfordItemGivenEvent"
        - $ref: "#/components/schemas/CastleChelmsfordWeaponsChangedEvent"
        - $ref: "#/components/schemas/DesertRescueTurnBeganEvent"
        - $ref: "#/components/schemas/DesertRescueFuzzyPhaseBeganEvent"
        - $ref: "#/components/schemas/DesertRescuePairDiscoveredEvent"
        - $ref: "#/components/schemas/DesertRescueApcDeployedEvent"
        - $ref: "#/components/schemas/DesertRescueApcDrivenEvent"
        - $ref: "#/components/schemas/DesertRescueFigureEmbarkedEvent"
        - $ref: "#/components/schemas/DesertRescueFigureDisembarkedEvent"
        - $ref: "#/components/schemas/DesertRescueFigureMovedEvent"
        - $ref: "#/components/schemas/DesertRescueRoyalLiftedEvent"
        - $ref: "#/components/schemas/DesertRescueRoyalSetDownEvent"
        - $ref: "#/components/schemas/DesertRescueRoyalDroppedEvent"
        - $ref: "#/components/schemas/DesertRescueWarriorArrivedEvent"
        - $ref: "#/components/schemas/DesertRescueWarriorMovedEvent"
        - $ref: "#/components/schemas/DesertRescueShotFiredEvent"
        - $ref: "#/components/schemas/DesertRescueBlowStruckEvent"
        - $ref: "#/components/schemas/DesertRescueApcFiredEvent"
        - $ref: "#/components/schemas/DesertRescueShellLandedEvent"
        - $ref: "#/components/schemas/DesertRescueCoverFireSetEvent"
        - $ref: "#/components/schemas/DesertRescueCoverFireDrawnEvent"
        - $ref: "#/components/schemas/DesertRescueCoverFireHitEvent"
        - $ref: "#/components/schemas/DesertRescueAttackFailedEvent"
        - $ref: "#/components/schemas/DesertRescueFigureWoundedEvent"
        - $ref: "#/components/schemas/DesertRescueApcDamagedEvent"
        - $ref: "#/components/schemas/DesertRescueFigureRemovedEvent"
        - $ref: "#/components/schemas/RangeCardsRoundBeganEvent"
        - $ref: "#/components/schemas/RangeCardsActivationBeganEvent"
        - $ref: "#/components/schemas/RangeCardsActivationEndedEvent"
        - $ref: "#/components/schemas/RangeCardsFigureMovedEvent"
        - $ref: "#/components/schemas/RangeCardsStanceChangedEvent"
        - $ref: "#/components/schemas/RangeCardsFigureTurnedEvent"
        - $ref: "#/components/schemas/RangeCardsOpeningChangedEvent"
        - $ref: "#/components/schemas/RangeCardsAimTakenEvent"
        - $ref: "#/components/schemas/RangeCardsFireModeSwitchedEvent"
        - $ref: "#/components/schemas/RangeCardsShotFiredEvent"
        - $ref: "#/components/schemas/RangeCardsCrowbarSwungEvent"
        - $ref: "#/components/schemas/RangeCardsAttackFailedEvent"
        - $ref: "#/components/schemas/RangeCardsFigureWoundedEvent"
        - $ref: "#/components/schemas/RangeCardsFigureRemovedEvent"
        - $ref: "#/components/schemas/RangeCardsWeaponReloadedEvent"
        - $ref: "#/components/schemas/RangeCardsGrenadeThrownEvent"
        - $ref: "#/components/schemas/RangeCardsFirstAidGivenEvent"
        - $ref: "#/components/schemas/RangeCardsGearDroppedEvent"
        - $ref: "#/components/schemas/RangeCardsGearPickedUpEvent"
        - $ref: "#/components/schemas/ZeoGenesisFirstPlayerNamedEvent"
        - $ref: "#/components/schemas/ZeoGenesisEdgeChosenEvent"
        - $ref: "#/components/schemas/ZeoGenesisFigurePlacedEvent"
        - $ref: "#/components/schemas/ZeoGenesisTurnPassedEvent"
        - $ref: "#/components/schemas/ZeoGenesisForceRegroupedEvent"
        - $ref: "#/components/schemas/ZeoGenesisRankerReturnedEvent"
        - $ref: "#/components/schemas/ZeoGenesisRegroupEndedEvent"
        - $ref: "#/components/schemas/ZeoGenesisCohesionChangedEvent"
        - $ref: "#/components/schemas/ZeoGenesisObjectiveSecuredEvent"
        - $ref: "#/components/schemas/ZeoGenesisPermissionSettledEvent"
        - $ref: "#/components/schemas/ZeoGenesisPointSpentEvent"
        - $ref: "#/components/schemas/ZeoGenesisImpetusHackedEvent"
        - $ref: "#/components/schemas/ZeoGenesisModeDeclaredEvent"
        - $ref: "#/components/schemas/ZeoGenesisActionUsedEvent"
        - $ref: "#/components/schemas/ZeoGenesisFigureMovedEvent"
        - $ref: "#/components/schemas/ZeoGenesisFigureTurnedEvent"
        - $ref: "#/components/schemas/ZeoGenesisApproachDeclaredEvent"
        - $ref: "#/components/schemas/ZeoGenesisApproachInterruptedEvent"
        - $ref: "#/components/schemas/ZeoGenesisStoodFastEvent"
        - $ref: "#/components/schemas/ZeoGenesisLockedOnEvent"
        - $ref: "#/components/schemas/ZeoGenesisDronesCommandedEvent"
        - $ref: "#/components/schemas/ZeoGenesisDefenseRestoredEvent"
        - $ref: "#/components/schemas/ZeoGenesisOverloadClearedEvent"
        - $ref: "#/components/schemas/ZeoGenesisActionsCompletedEvent"
        - $ref: "#/components/schemas/ZeoGenesisWeaponDeclaredEvent"
        - $ref: "#/components/schemas/ZeoGenesisReactionDeclaredEvent"
        - $ref: "#/components/schemas/ZeoGenesisReactionDeclinedEvent"
        - $ref: "#/components/schemas/ZeoGenesisAttackEscapedEvent"
        - $ref: "#/components/schemas/ZeoGenesisStrikesAimedEvent"
        - $ref: "#/components/schemas/ZeoGenesisRerollOfferedEvent"
        - $ref: "#/components/schemas/ZeoGenesisStrikeResolvedEvent"
        - $ref: "#/components/schemas/ZeoGenesisBurnFlaredEvent"
        - $ref: "#/components/schemas/ZeoGenesisLossTakenOverEvent"
        - $ref: "#/components/schemas/ZeoGenesisDefenseLostEvent"
        - $ref: "#/components/schemas/ZeoGenesisOverloadGainedEvent"
        - $ref: "#/components/schemas/ZeoGenesisFigureRemovedEvent"
      description: Something that happened.
    EventCursor:
      type: object
      properties:
        cursor:
          type: string
          description: Send it to `myEvents` as `after`.
      required:
        - cursor
      description: The end of an account's events.
    FigureStatus:
      type: string
      enum:
        - RESERVE
        - ACTIVE
        - REMOVED
        - HIDDEN
      description: Whether a figure is yet to come on, on the board, or out of play. HIDDEN is either of the first two, where the reader cannot see it.
    Finding:
      type: object
      properties:
        version:
          type: integer
          description: The version.
        detail:
          type: string
          description: What was found.
      required:
        - version
        - detail
      description: Something about one version of a record.
    ForkGameInput:
      type: object
      properties:
        version:
          description: By default, the latest.
          type: integer
          minimum: 0
          maximum: 2147483647
        seats:
          description: Any seat that is left out gets a token and no name.
          maxItems: 16
          type: array
          items:
            $ref: "#/components/schemas/SeatInput"
        tags:
          description: For lists and standings to filter on.
          maxItems: 20
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
        private:
          description: Whether strangers are told that it does not exist.
          type: boolean
        clock:
          $ref: "#/components/schemas/TimeControlInput"
        startPaused:
          description: Whether it waits for its owner to resume it.
          type: boolean
        diceMode:
          $ref: "#/components/schemas/DiceMode"
          description: SERVER by default.
        seed:
          description: For SEEDED dice.
          type: string
          minLength: 1
          maxLength: 200
      additionalProperties: false
      description: A fork to create. Of its source it takes the position, and whether it is private.
    ForkSource:
      type: object
      properties:
        gameId:
          type: string
          description: The game.
        version:
          type: integer
          description: Its version.
      required:
        - gameId
        - version
      description: Where a fork was taken from.
    Form:
      type: object
      properties:
        type:
          type: string
          description: The action's type.
        figure:
          description: The figure that would act.
          type:
            - string
            - "null"
        schema:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: JSON Schema of the whole action.
      required:
        - type
        - figure
        - schema
      description: The limits of the legal actions of one type that the list cannot hold. A preview settles any one of them.
    Game:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        ruleset:
          type: string
          description: Its ruleset.
        rulesRevision:
          type: integer
          description: The revision of the rules that judges it now.
        scenarioName:
          type: string
          description: Its scenario's name.
        briefing:
          type: string
          description: How each seat wins, in a sentence or two.
        version:
          type: integer
          description: 0 at creation, and one more for each log entry.
        status:
          $ref: "#/components/schemas/GameStatus"
        owner:
          description: The account that created it. A game from a challenge has none.
          type:
            - string
            - "null"
        origin:
          $ref: "#/components/schemas/Origin"
        continues:
          anyOf:
            - type: string
              description: The game before this one in a campaign.
            - type: "null"
        forkOf:
          anyOf:
            - $ref: "#/components/schemas/ForkSource"
            - type: "null"
        private:
          type: boolean
          description: Whether strangers are told that it does not exist.
        rated:
          type: boolean
          description: Whether it counts for ratings.
        tournamentId:
          anyOf:
            - type: string
              description: The tournament that it is a table of.
            - type: "null"
        paused:
          type: boolean
          description: Whether its owner has paused it.
        clock:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        clocks:
          type: array
          items:
            $ref: "#/components/schemas/Clock"
          description: Empty without a time control.
        checkIn:
          anyOf:
            - $ref: "#/components/schemas/CheckIn"
            - type: "null"
        recordHash:
          description: Once it is over, the digest of its whole log.
          type:
            - string
            - "null"
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: Its seats.
        teams:
          type: array
          items:
            $ref: "#/components/schemas/Team"
          description: Empty where each seat plays alone.
        yourSeats:
          type: array
          items:
            type: string
          description: The seats that the reader's credential may play.
        awaiting:
          type: array
          items:
            $ref: "#/components/schemas/Awaiting"
          description: One for each seat that must decide. Empty once it is over.
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        offers:
          type: array
          items:
            $ref: "#/components/schemas/Offer"
          description: The open offer, if there is one.
        offerKinds:
          type: array
          items:
            $ref: "#/components/schemas/OfferKind"
          description: The kinds of offer that this game takes.
        dice:
          $ref: "#/components/schemas/Dice"
        tags:
          type: array
          items:
            type: string
          description: Its tags.
        updatedAt:
          type: string
          description: The time of its last log entry.
        finishedAt:
          description: When it ended. A later adjudication does not move this.
          type:
            - string
            - "null"
        state:
          $ref: "#/components/schemas/State"
      required:
        - id
        - ruleset
        - rulesRevision
        - scenarioName
        - briefing
        - version
        - status
        - owner
        - origin
        - continues
        - forkOf
        - private
        - rated
        - tournamentId
        - paused
        - clock
        - clocks
        - checkIn
        - recordHash
        - seats
        - teams
        - yourSeats
        - awaiting
        - result
        - offers
        - offerKinds
        - dice
        - tags
        - updatedAt
        - finishedAt
        - state
      description: A game at one version, as its reader may see it.
    GameAdjudicatedEvent:
      type: object
      properties:
        type:
          type: string
          const: gameAdjudicated
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        note:
          type: string
          description: Why.
      required:
        - type
        - text
        - note
      description: The owner decided the game. Its result follows.
    GameCreatedEvent:
      type: object
      properties:
        type:
          type: string
          const: gameCreated
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        setup:
          $ref: "#/components/schemas/Setup"
      required:
        - type
        - text
        - setup
      description: The game was created. It opens entry 0.
    GameEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: gameEnded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        result:
          $ref: "#/components/schemas/Result"
      required:
        - type
        - text
        - result
      description: The game ended, or an adjudication replaced its result.
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PartialGame"
          description: Oldest first, unless `newestFirst`.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
        asOf:
          type: string
          description: Send it as `updatedSince` to get every later change.
        unreadable:
          type: array
          items:
            type: string
          description: The ids of the games that belong on this page but cannot be opened. Reading one says why.
      required:
        - items
        - nextCursor
        - asOf
        - unreadable
      description: A page of games.
    GamePausedEvent:
      type: object
      properties:
        type:
          type: string
          const: gamePaused
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
      required:
        - type
        - text
      description: The owner paused the game.
    GameRecord:
      type: object
      properties:
        format:
          type: number
          enum:
            - 1
            - 2
          description: The record's format number.
        ruleset:
          type: string
          maxLength: 64
          description: The ruleset.
        dice:
          $ref: "#/components/schemas/Dice"
        result:
          anyOf:
            - type: object
              properties:
                outcome:
                  $ref: "#/components/schemas/Outcome"
                winner:
                  description: The winning seat, if there is just one.
                  type:
                    - string
                    - "null"
                winners:
                  description: Every winning seat. Left out, it is `winner` alone.
                  type: array
                  items:
                    type: string
                reason:
                  type: string
                  description: TIMEOUT, RESIGNATION, NO_SHOW, AGREEMENT, ADJUDICATION or one of the ruleset's own.
                scores:
                  type: array
                  items:
                    type: object
                    properties:
                      seat:
                        type: string
                        description: The seat.
                      value:
                        type: number
                        description: Its score.
                    required:
                      - seat
                      - value
                  description: A score for each seat.
              required:
                - outcome
                - winner
                - reason
                - scores
            - type: "null"
          description: How it ended, if it has.
        recordHash:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The head of the hash chain over `log`, once the game is over.
        log:
          minItems: 1
          type: array
          items:
            type: object
            properties:
              version:
                type: integer
                description: The version that it made.
              at:
                type: string
                maxLength: 40
                description: When.
              by:
                $ref: "#/components/schemas/Author"
              seat:
                anyOf:
                  - type: string
                    maxLength: 64
                  - type: "null"
                description: The seat that acted.
              action:
                anyOf:
                  - type: object
                    properties:
                      type:
                        type: string
                        maxLength: 64
                        description: Its type.
                    required:
                      - type
                    additionalProperties: {}
                  - type: "null"
                description: The action.
              events:
                type: array
                items:
                  type: object
                  properties:
                    type:
                      type: string
                      maxLength: 64
                      description: Its type.
                  required:
                    - type
                  additionalProperties: {}
                description: What it caused, without `text`.
              revision:
                type: integer
                minimum: 1
                description: The revision of the rules that judged it.
              chargedMs:
                description: What the running clock paid, if less than the time since the entry before.
                type: integer
                minimum: 0
              opening:
                description: In entry 0 of format 2, the state before the first event. In a rewind, the state that it restores.
                type: object
                properties:
                  format:
                    type: integer
                    minimum: 1
                    description: The ruleset's number for the shape of `state`.
                  state:
                    type: object
                    properties:
                      setup:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties: {}
                        description: What never changes during the game.
                      figures:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                              description: The figure's id.
                            side:
                              type: string
                              description: The seat or the team that plays it, or a side that the referee plays.
                            name:
                              type: string
                              description: Its name, for people.
                            status:
                              $ref: "#/components/schemas/FigureStatus"
                            position:
                              anyOf:
                                - $ref: "#/components/schemas/Position"
                                - type: "null"
                              description: Where it stands. Null off the board, or while it is HIDDEN.
                            facing:
                              description: Degrees clockwise from north. Null off the board.
                              type:
                                - integer
                                - "null"
                          required:
                            - id
                            - side
                            - name
                            - status
                            - position
                            - facing
                          additionalProperties: {}
                        description: The figures.
                      result:
                        anyOf:
                          - type: object
                            properties:
                              outcome:
                                $ref: "#/components/schemas/Outcome"
                              winner:
                                description: The winning seat, if there is just one.
                                type:
                                  - string
                                  - "null"
                              winners:
                                type: array
                                items:
                                  type: string
                                description: Every winning seat. Only a WIN has any.
                              reason:
                                type: string
                                description: TIMEOUT, RESIGNATION, NO_SHOW, AGREEMENT, ADJUDICATION or one of the ruleset's own.
                              scores:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    seat:
                                      type: string
                                      description: The seat.
                                    value:
                                      type: number
                                      description: Its score.
                                  required:
                                    - seat
                                    - value
                                description: A score for each seat.
                            required:
                              - outcome
                              - winner
                              - winners
                              - reason
                              - scores
                          - type: "null"
                        description: Null while the game runs.
                    required:
                      - setup
                      - figures
                      - result
                    additionalProperties: {}
                    description: The ruleset's own form of the state, which is not the published one.
                required:
                  - format
                  - state
              concealed:
                description: Whether something that is still secret or hidden has been left out.
                type: boolean
              hash:
                description: Once the game is over, the hash chain up to here.
                type: string
                maxLength: 64
            required:
              - version
              - at
              - by
              - seat
              - action
              - events
              - revision
          description: Every entry. The first event of the first holds the set-up.
      required:
        - format
        - ruleset
        - dice
        - result
        - recordHash
        - log
      description: A whole game as one self-contained document.
    GameResumedEvent:
      type: object
      properties:
        type:
          type: string
          const: gameResumed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
      required:
        - type
        - text
      description: The owner resumed the game.
    GameRewoundEvent:
      type: object
      properties:
        type:
          type: string
          const: gameRewound
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        toVersion:
          type: integer
          description: That version.
        note:
          type: string
          description: The owner's reason. Empty where the seats agreed.
      required:
        - type
        - text
        - toVersion
        - note
      description: The state is again that of an earlier version. The log keeps all that happened since.
    GameStatus:
      type: string
      enum:
        - ACTIVE
        - FINISHED
      description: Whether a game is over.
    GameUpdate:
      type: object
      properties:
        gameId:
          type: string
          description: The game's id.
        entry:
          $ref: "#/components/schemas/LogEntry"
        game:
          $ref: "#/components/schemas/PartialGame"
        legalActions:
          $ref: "#/components/schemas/LegalActions"
      required:
        - gameId
        - entry
        - game
      description: A log entry, with the game and its legal actions as that entry left them.
    HexBoard:
      type: object
      properties:
        kind:
          type: string
          const: HEX
          description: The geometry of a board.
        width:
          type: number
          description: Columns, or inches on a table.
        height:
          type: number
          description: Rows, or inches on a table.
        markers:
          type: array
          items:
            $ref: "#/components/schemas/Marker"
          description: Objectives, dropped gear, clouds and the like.
        rows:
          type: array
          items:
            type: string
          description: One symbol for each cell as it is now, from the top row down.
        legend:
          type: array
          items:
            $ref: "#/components/schemas/LegendEntry"
          description: What the symbols stand for.
        levels:
          type: array
          items:
            type: string
          description: One digit for each hex's level, from the top row down. 0 is lowest.
      required:
        - kind
        - width
        - height
        - markers
        - rows
        - legend
        - levels
      description: A board of flat-topped hexes, with the odd columns half a hex lower.
    Hint:
      description: An action in words, for a client that knows no rules.
      type: object
      properties:
        text:
          type: string
          description: A label for it.
        position:
          $ref: "#/components/schemas/Position"
          description: Where it leads or points, unless it names a target.
        cost:
          description: All that the acting figure pays for it. Absent in a game without costs.
          type: number
        unit:
          description: The word that follows `cost`, such as "AP".
          type: string
      required:
        - text
    Issue:
      type: object
      properties:
        path:
          type: string
          description: Where, such as `figures[1].weapon`. Empty for the whole.
        message:
          type: string
          description: What.
        line:
          description: From 1, in a scenario that came as text.
          type: integer
      required:
        - path
        - message
      description: One thing that is wrong with a request or a scenario.
    LegalActions:
      type: object
      properties:
        version:
          type: integer
          description: The version that they are legal at.
        seat:
          description: The awaited seat. Of several, the reader's own. Null once the game is over.
          type:
            - string
            - "null"
        exhaustive:
          type: boolean
          description: Whether `options` holds every legal action.
        options:
          type: array
          items:
            $ref: "#/components/schemas/Option"
          description: Each of them is legal.
        forms:
          type: array
          items:
            $ref: "#/components/schemas/Form"
          description: The limits of the rest.
      required:
        - version
        - seat
        - exhaustive
        - options
        - forms
      description: What one awaited seat may do.
    LegendEntry:
      type: object
      properties:
        symbol:
          type: string
          description: One character.
        terrain:
          type: string
          description: FLOOR, WALL, CLOSED_DOOR, OPEN_DOOR, LOCKED_DOOR, LOW_OBSTACLE, ROUGH, GOAL, ENTRY, EXIT or another keyword.
        label:
          type: string
          description: What it is, for people.
      required:
        - symbol
        - terrain
        - label
      description: What a symbol in the rows of a board stands for.
    LineOfSight:
      type: object
      properties:
        visible:
          type: boolean
          description: Whether it can be seen.
        rule:
          description: The rule that hides it. Null when it is visible.
          type:
            - string
            - "null"
        range:
          type: number
          description: The range as the attack rules count it.
        obscured:
          type: boolean
          description: Whether it is seen only in part, or in cover.
        blockers:
          type: array
          items:
            $ref: "#/components/schemas/Blocker"
          description: What blocks or obscures the line, nearest first.
      required:
        - visible
        - rule
        - range
        - obscured
        - blockers
      description: Whether one place or figure can be seen from another, and why not.
    LogEntry:
      type: object
      properties:
        version:
          type: integer
          description: The version that it made.
        at:
          type: string
          description: When.
        by:
          $ref: "#/components/schemas/Author"
        seat:
          description: The seat that acted, or that the clock acted for.
          type:
            - string
            - "null"
        action:
          anyOf:
            - $ref: "#/components/schemas/LoggedAction"
            - type: "null"
          description: The action. Null where it is hidden from the reader, and a secret field is null to all but its own seat.
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: What it caused, in order.
      required:
        - version
        - at
        - by
        - seat
        - action
        - events
      description: One version of a game.
    LogPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LogEntry"
          description: Oldest first.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: A run of log entries.
    LoggedAction:
      anyOf:
        - $ref: "#/components/schemas/DarkHorizonEnterAction"
        - $ref: "#/components/schemas/DarkHorizonMoveForwardAction"
        - $ref: "#/components/schemas/DarkHorizonMoveDiagonalAction"
        - $ref: "#/components/schemas/DarkHorizonTurnAction"
        - $ref: "#/components/schemas/DarkHorizonOperateDoorAction"
        - $ref: "#/components/schemas/DarkHorizonFireAction"
        - $ref: "#/components/schemas/DarkHorizonSnapFireAction"
        - $ref: "#/components/schemas/DarkHorizonCloseCombatActionInLog"
        - $ref: "#/components/schemas/DarkHorizonRespondAction"
        - $ref: "#/components/schemas/DarkHorizonPassAction"
        - $ref: "#/components/schemas/CastleChelmsfordMoveAction"
        - $ref: "#/components/schemas/CastleChelmsfordTurnAction"
        - $ref: "#/components/schemas/CastleChelmsfordLeapAction"
        - $ref: "#/components/schemas/CastleChelmsfordAimedShotAction"
        - $ref: "#/components/schemas/CastleChelmsfordRapidFireAction"
        - $ref: "#/components/schemas/CastleChelmsfordMoveAndFireAction"
        - $ref: "#/components/schemas/CastleChelmsfordChargeAction"
        - $ref: "#/components/schemas/CastleChelmsfordFightAction"
        - $ref: "#/components/schemas/CastleChelmsfordReloadAction"
        - $ref: "#/components/schemas/CastleChelmsfordUseItemAction"
        - $ref: "#/components/schemas/CastleChelmsfordPickItemAction"
        - $ref: "#/components/schemas/CastleChelmsfordGiveItemAction"
        - $ref: "#/components/schemas/CastleChelmsfordChangeWeaponsAction"
        - $ref: "#/components/schemas/CastleChelmsfordFaceAttackerAction"
        - $ref: "#/components/schemas/CastleChelmsfordEndTurnAction"
        - $ref: "#/components/schemas/DesertRescueDeployAction"
        - $ref: "#/components/schemas/DesertRescueMoveAction"
        - $ref: "#/components/schemas/DesertRescueFireAction"
        - $ref: "#/components/schemas/DesertRescueCoverFireAction"
        - $ref: "#/components/schemas/DesertRescueHandToHandAction"
        - $ref: "#/components/schemas/DesertRescueLiftRoyalAction"
        - $ref: "#/components/schemas/DesertRescueSetDownRoyalAction"
        - $ref: "#/components/schemas/DesertRescueEmbarkAction"
        - $ref: "#/components/schemas/DesertRescueDisembarkAction"
        - $ref: "#/components/schemas/DesertRescueDriveAction"
        - $ref: "#/components/schemas/DesertRescueFireApcAction"
        - $ref: "#/components/schemas/DesertRescueEndTurnAction"
        - $ref: "#/components/schemas/RangeCardsMoveAction"
        - $ref: "#/components/schemas/RangeCardsClimbAction"
        - $ref: "#/components/schemas/RangeCardsJumpDownAction"
        - $ref: "#/components/schemas/RangeCardsChangeStanceAction"
        - $ref: "#/components/schemas/RangeCardsTurnAction"
        - $ref: "#/components/schemas/RangeCardsAimAction"
        - $ref: "#/components/schemas/RangeCardsShootAction"
        - $ref: "#/components/schemas/RangeCardsSnapshotAction"
        - $ref: "#/components/schemas/RangeCardsSwitchFireModeAction"
        - $ref: "#/components/schemas/RangeCardsReloadAction"
        - $ref: "#/components/schemas/RangeCardsThrowAction"
        - $ref: "#/components/schemas/RangeCardsUseCrowbarAction"
        - $ref: "#/components/schemas/RangeCardsOpenAction"
        - $ref: "#/components/schemas/RangeCardsCloseAction"
        - $ref: "#/components/schemas/RangeCardsFirstAidAction"
        - $ref: "#/components/schemas/RangeCardsDropGearAction"
        - $ref: "#/components/schemas/RangeCardsPickUpGearAction"
        - $ref: "#/components/schemas/RangeCardsEndActivationAction"
        - $ref: "#/components/schemas/ZeoGenesisChooseEdgeAction"
        - $ref: "#/components/schemas/ZeoGenesisDeployAction"
        - $ref: "#/components/schemas/ZeoGenesisDeployStructureAction"
        - $ref: "#/components/schemas/ZeoGenesisActivateAction"
        - $ref: "#/components/schemas/ZeoGenesisFollowUpAction"
        - $ref: "#/components/schemas/ZeoGenesisMoveAction"
        - $ref: "#/components/schemas/ZeoGenesisShootAction"
        - $ref: "#/components/schemas/ZeoGenesisMeleeAction"
        - $ref: "#/components/schemas/ZeoGenesisLockOnAction"
        - $ref: "#/components/schemas/ZeoGenesisRepairAction"
        - $ref: "#/components/schemas/ZeoGenesisCommandDronesAction"
        - $ref: "#/components/schemas/ZeoGenesisEndActivationAction"
        - $ref: "#/components/schemas/ZeoGenesisRegroupAction"
        - $ref: "#/components/schemas/ZeoGenesisReinforceAction"
        - $ref: "#/components/schemas/ZeoGenesisReactAction"
        - $ref: "#/components/schemas/ZeoGenesisRerollAction"
        - $ref: "#/components/schemas/ZeoGenesisTakeLossAction"
        - $ref: "#/components/schemas/ZeoGenesisEvadeMoveAction"
        - $ref: "#/components/schemas/ZeoGenesisDeclineAction"
      description: An action, as the log shows it.
    Marker:
      type: object
      properties:
        kind:
          type: string
          description: OBJECTIVE, ITEM, CLOUD, CONE, ZONE, TARGET or another keyword.
        variety:
          description: "Of an ITEM: WEAPON, ROUNDS, KEY, HEAL, LOOT or another keyword."
          type: string
        label:
          type: string
          description: What it is, for people.
        position:
          $ref: "#/components/schemas/Position"
          description: Its centre.
        radius:
          description: How far it spreads, in the board's units.
          type: number
        facing:
          description: Where it points.
          type: integer
        side:
          description: The side that it belongs to.
          type: string
        outline:
          description: Its corners, where it is an area.
          type: array
          items:
            $ref: "#/components/schemas/Position"
      required:
        - kind
        - label
        - position
      description: Something to draw on the board that is neither terrain nor a figure.
    Me:
      type: object
      properties:
        name:
          type: string
          description: The account's name.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
          description: Those of the caller's key.
      required:
        - name
        - scopes
      description: The caller's account.
    Modifier:
      type: object
      properties:
        rule:
          type: string
          description: The rule's id.
        value:
          type: integer
          description: What it adds.
      required:
        - rule
        - value
      description: What one rule adds to a roll. A positive value helps the roller.
    NeededRoll:
      type: object
      properties:
        purpose:
          type: string
          description: The purpose to send them under.
        count:
          type: integer
          description: How many more.
        sides:
          type: integer
          description: The sides of each.
        text:
          type: string
          description: The same, for people.
      required:
        - purpose
        - count
        - sides
        - text
      description: "With DICE_NEEDED: the dice to roll and add to the request."
    Odds:
      type: object
      properties:
        needed:
          description: What the dice must show, with the modifiers counted in.
          type:
            - integer
            - "null"
        modifiers:
          type: array
          items:
            $ref: "#/components/schemas/Modifier"
          description: Each modifier, with its rule.
        outcomes:
          type: array
          items:
            $ref: "#/components/schemas/Chance"
          description: They may overlap.
        expectedDamage:
          type: number
          description: The mean damage to the target.
        assumes:
          description: What these odds take for granted, where more than the dice decides.
          type: string
        byResponse:
          description: Where the odds hang on the other seat's choice. The other fields are those if it declines or, where it must choose, the mean of these.
          type: array
          items:
            $ref: "#/components/schemas/ResponseOdds"
      required:
        - needed
        - modifiers
        - outcomes
        - expectedDamage
      description: Exact odds, never sampled.
    Offer:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/OfferKind"
        toVersion:
          description: The version that a TAKEBACK would restore.
          type:
            - integer
            - "null"
        seat:
          type: string
          description: The seat that made it.
        version:
          type: integer
          description: The version at which it was made.
        awaiting:
          type: array
          items:
            type: string
          description: The seats that have yet to accept it.
      required:
        - kind
        - toVersion
        - seat
        - version
        - awaiting
      description: An offer that is open. It lapses at the next move.
    OfferAcceptedEvent:
      type: object
      properties:
        type:
          type: string
          const: offerAccepted
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
        offer:
          $ref: "#/components/schemas/OfferTerms"
      required:
        - type
        - text
        - seat
        - offer
      description: A seat accepted the open offer. If it was the last to, the result or the rewind follows.
    OfferDeclinedEvent:
      type: object
      properties:
        type:
          type: string
          const: offerDeclined
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
        offer:
          $ref: "#/components/schemas/OfferTerms"
        withdrawn:
          type: boolean
          description: Whether it was its own.
      required:
        - type
        - text
        - seat
        - offer
        - withdrawn
      description: A seat declined the open offer, or withdrew its own.
    OfferKind:
      type: string
      enum:
        - DRAW
        - TAKEBACK
        - ABORT
      description: A draw, a return to an earlier version, or an end with no result.
    OfferMadeEvent:
      type: object
      properties:
        type:
          type: string
          const: offerMade
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
        offer:
          $ref: "#/components/schemas/OfferTerms"
      required:
        - type
        - text
        - seat
        - offer
      description: A seat made an offer, which every other seat must accept before the next move.
    OfferTerms:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/OfferKind"
        toVersion:
          description: The version that a TAKEBACK would restore.
          type:
            - integer
            - "null"
      required:
        - kind
        - toVersion
      description: What is offered.
    OnTimeout:
      type: string
      enum:
        - FORFEIT
        - AUTO
      description: FORFEIT puts the seat out of the game. AUTO takes the ruleset's passive choice.
    Option:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/Action"
        expectedVersion:
          type: integer
          description: The version at which it is legal.
        seat:
          description: Given to an account that holds several seats of the game.
          type: string
        odds:
          description: When asked for. Null for an action that leaves nothing to chance.
          anyOf:
            - $ref: "#/components/schemas/Odds"
            - type: "null"
        hint:
          $ref: "#/components/schemas/Hint"
          description: When asked for.
      required:
        - action
        - expectedVersion
      description: A legal action, as a request body that is safe to send twice.
    Origin:
      type: string
      enum:
        - CREATED
        - FORK
        - IMPORT
      description: How a game came to be.
    Outcome:
      type: string
      enum:
        - WIN
        - DRAW
        - LOSS
        - ABORT
      description: How a game ended. LOSS means that every seat lost.
    PartialGame:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        ruleset:
          type: string
          description: Its ruleset.
        rulesRevision:
          type: integer
          description: The revision of the rules that judges it now.
        scenarioName:
          type: string
          description: Its scenario's name.
        briefing:
          type: string
          description: How each seat wins, in a sentence or two.
        version:
          type: integer
          description: 0 at creation, and one more for each log entry.
        status:
          $ref: "#/components/schemas/GameStatus"
        owner:
          description: The account that created it. A game from a challenge has none.
          type:
            - string
            - "null"
        origin:
          $ref: "#/components/schemas/Origin"
        continues:
          anyOf:
            - type: string
              description: The game before this one in a campaign.
            - type: "null"
        forkOf:
          anyOf:
            - $ref: "#/components/schemas/ForkSource"
            - type: "null"
        private:
          type: boolean
          description: Whether strangers are told that it does not exist.
        rated:
          type: boolean
          description: Whether it counts for ratings.
        tournamentId:
          anyOf:
            - type: string
              description: The tournament that it is a table of.
            - type: "null"
        paused:
          type: boolean
          description: Whether its owner has paused it.
        clock:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        clocks:
          type: array
          items:
            $ref: "#/components/schemas/Clock"
          description: Empty without a time control.
        checkIn:
          anyOf:
            - $ref: "#/components/schemas/CheckIn"
            - type: "null"
        recordHash:
          description: Once it is over, the digest of its whole log.
          type:
            - string
            - "null"
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: Its seats.
        teams:
          type: array
          items:
            $ref: "#/components/schemas/Team"
          description: Empty where each seat plays alone.
        yourSeats:
          type: array
          items:
            type: string
          description: The seats that the reader's credential may play.
        awaiting:
          type: array
          items:
            $ref: "#/components/schemas/Awaiting"
          description: One for each seat that must decide. Empty once it is over.
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        offers:
          type: array
          items:
            $ref: "#/components/schemas/Offer"
          description: The open offer, if there is one.
        offerKinds:
          type: array
          items:
            $ref: "#/components/schemas/OfferKind"
          description: The kinds of offer that this game takes.
        dice:
          $ref: "#/components/schemas/Dice"
        tags:
          type: array
          items:
            type: string
          description: Its tags.
        updatedAt:
          type: string
          description: The time of its last log entry.
        finishedAt:
          description: When it ended. A later adjudication does not move this.
          type:
            - string
            - "null"
        state:
          $ref: "#/components/schemas/State"
      required:
        - id
        - ruleset
        - rulesRevision
        - scenarioName
        - briefing
        - version
        - status
        - owner
        - origin
        - continues
        - forkOf
        - private
        - rated
        - tournamentId
        - paused
        - clock
        - clocks
        - checkIn
        - recordHash
        - seats
        - teams
        - yourSeats
        - awaiting
        - result
        - offers
        - offerKinds
        - dice
        - tags
        - updatedAt
        - finishedAt
      description: A game, which has its `state` unless the request omitted that.
    Point:
      type: object
      properties:
        x:
          type: number
          minimum: 0
          maximum: 96
          description: Inches from the left edge.
        y:
          type: number
          minimum: 0
          maximum: 96
          description: Inches from the top edge.
        z:
          description: Height in inches. Without it, the point lies on the ground or a roof.
          type: number
          minimum: 0
          maximum: 96
      required:
        - x
        - y
      description: A point on a measured table, in inches from its top left. Measures are rounded to 0.01.
    PointInput:
      type: object
      properties:
        x:
          type: number
          minimum: 0
          maximum: 96
          description: Inches from the left edge.
        y:
          type: number
          minimum: 0
          maximum: 96
          description: Inches from the top edge.
        z:
          description: Height in inches. Without it, the point lies on the ground or a roof.
          type: number
          minimum: 0
          maximum: 96
      required:
        - x
        - y
      additionalProperties: false
      description: A point on a measured table, in inches from its top left. Measures are rounded to 0.01.
    Position:
      type: object
      properties:
        x:
          type: number
          description: To the right.
        y:
          type: number
          description: Down.
        z:
          description: On a table, inches above the ground.
          type: number
      required:
        - x
        - y
      description: "A place on the board, from its top left: a square, a hex, or inches on a table."
    Preview:
      type: object
      properties:
        legal:
          type: boolean
          description: Whether it would be accepted.
        refusal:
          anyOf:
            - $ref: "#/components/schemas/Problem"
            - type: "null"
          description: Why not.
        odds:
          anyOf:
            - $ref: "#/components/schemas/Odds"
            - type: "null"
          description: Null if it is refused, or leaves nothing to chance.
        hint:
          anyOf:
            - $ref: "#/components/schemas/Hint"
            - type: "null"
          description: Null if it is refused.
      required:
        - legal
        - refusal
        - odds
        - hint
      description: What would come of submitting an action.
    Problem:
      type: object
      properties:
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: A keyword for programs, such as ILLEGAL_ACTION.
        detail:
          type: string
          description: The cause, for people.
        rule:
          description: "With ILLEGAL_ACTION: the id of the rule."
          type: string
        issues:
          description: Each thing that is wrong, with its path.
          type: array
          items:
            $ref: "#/components/schemas/Issue"
        needed:
          $ref: "#/components/schemas/NeededRoll"
        step:
          description: "In a simulation: the index of the step."
          type: integer
        retryAfter:
          description: Seconds to wait before trying again.
          type: integer
      required:
        - status
        - code
        - detail
      description: Why a request is turned down. GraphQL errors carry the same fields in `extensions`.
    RangeCardsActivationBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: activationBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        cost:
          type: number
          description: The action points lost to gas.
      required:
        - type
        - text
        - figure
        - cost
      description: A figure began its activation.
    RangeCardsActivationEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: activationEnded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure ended its activation.
    RangeCardsAimAction:
      type: object
      properties:
        type:
          type: string
          const: aim
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      description: Gives +1 to its next shot at an enemy, unless it does something else first. 1 AP.
    RangeCardsAimActionInput:
      type: object
      properties:
        type:
          type: string
          const: aim
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Gives +1 to its next shot at an enemy, unless it does something else first. 1 AP.
    RangeCardsAimTakenEvent:
      type: object
      properties:
        type:
          type: string
          const: aimTaken
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - target
        - cost
      description: A figure aimed at an enemy.
    RangeCardsAllowance:
      type: object
      properties:
        figure:
          type: string
          description: The figure.
        points:
          type: integer
          description: 10, less the cost of its gear.
      required:
        - figure
        - points
      description: A figure's action points for a round.
    RangeCardsAttackFailedEvent:
      type: object
      properties:
        type:
          type: string
          const: attackFailed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
        outOfRange:
          type: boolean
          description: Whether the shot fell short.
      required:
        - type
        - text
        - figure
        - target
        - outOfRange
      description: A shot or a swing scored no hit.
    RangeCardsChangeStanceAction:
      type: object
      properties:
        type:
          type: string
          const: changeStance
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        stance:
          $ref: "#/components/schemas/RangeCardsStance"
      required:
        - type
        - figure
        - stance
      description: Stands, kneels or goes prone. A lower figure sees less, and is easier to hide. 1 AP.
    RangeCardsChangeStanceActionInput:
      type: object
      properties:
        type:
          type: string
          const: changeStance
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        stance:
          $ref: "#/components/schemas/RangeCardsStance"
      required:
        - type
        - figure
        - stance
      additionalProperties: false
      description: Stands, kneels or goes prone. A lower figure sees less, and is easier to hide. 1 AP.
    RangeCardsClimbAction:
      type: object
      properties:
        type:
          type: string
          const: climb
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Point"
          description: "A point just over the edge: on top, or at the foot and in contact."
      required:
        - type
        - figure
        - to
      description: Scales a piece of terrain in contact, or climbs down from one. 2 AP a space.
    RangeCardsClimbActionInput:
      type: object
      properties:
        type:
          type: string
          const: climb
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/PointInput"
          description: "A point just over the edge: on top, or at the foot and in contact."
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Scales a piece of terrain in contact, or climbs down from one. 2 AP a space.
    RangeCardsCloseAction:
      type: object
      properties:
        type:
          type: string
          const: close
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        piece:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A door or a window in contact.
      required:
        - type
        - figure
        - piece
      description: Closes a door or a window. 1 AP.
    RangeCardsCloseActionInput:
      type: object
      properties:
        type:
          type: string
          const: close
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        piece:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A door or a window in contact.
      required:
        - type
        - figure
        - piece
      additionalProperties: false
      description: Closes a door or a window. 1 AP.
    RangeCardsCloud:
      type: object
      properties:
        position:
          $ref: "#/components/schemas/Position"
        lastRound:
          type: integer
          description: It clears when this round ends.
      required:
        - position
        - lastRound
      description: A cloud of CS gas.
    RangeCardsCrowbarSwungEvent:
      type: object
      properties:
        type:
          type: string
          const: crowbarSwung
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - target
        - cost
      description: A figure swung a crowbar at an enemy.
    RangeCardsDropGearAction:
      type: object
      properties:
        type:
          type: string
          const: dropGear
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        items:
          minItems: 1
          maxItems: 300
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A backpack takes its contents with it.
      required:
        - type
        - figure
        - items
      description: Drops any number of items where it stands, once in a round. 1 AP.
    RangeCardsDropGearActionInput:
      type: object
      properties:
        type:
          type: string
          const: dropGear
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        items:
          minItems: 1
          maxItems: 300
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A backpack takes its contents with it.
      required:
        - type
        - figure
        - items
      additionalProperties: false
      description: Drops any number of items where it stands, once in a round. 1 AP.
    RangeCardsEndActivationAction:
      type: object
      properties:
        type:
          type: string
          const: endActivation
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      description: Ends the figure's activation, or passes it up. 0 AP.
    RangeCardsEndActivationActionInput:
      type: object
      properties:
        type:
          type: string
          const: endActivation
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      additionalProperties: false
      description: Ends the figure's activation, or passes it up. 0 AP.
    RangeCardsFigure:
      type: object
      properties:
        id:
          type: string
          description: The figure's id.
        side:
          type: string
          description: The seat or the team that plays it, or a side that the referee plays.
        seat:
          description: The seat that plays it, where its side is a team.
          type: string
        name:
          type: string
          description: Its name, for people.
        status:
          $ref: "#/components/schemas/FigureStatus"
        position:
          anyOf:
            - $ref: "#/components/schemas/Position"
            - type: "null"
          description: Where it stands. Null off the board, or while it is HIDDEN.
        facing:
          description: Degrees clockwise from north. Null off the board.
          type:
            - integer
            - "null"
        size:
          type: number
          description: "The width of its base, in the board's units: 1 on squares and hexes."
        vitality:
          type: number
          description: How much it can still take, from 1 (unhurt) to 0 (removed), for drawing.
        summary:
          type: string
          description: Its arms and condition in one line, for people.
        details:
          description: What it carries, how it left the board, and the like. Every answer has it, and no request needs it.
          type: array
          items:
            $ref: "#/components/schemas/Detail"
        stance:
          $ref: "#/components/schemas/RangeCardsStance"
        health:
          type: integer
          description: What it has left.
        fullHealth:
          type: integer
          description: What it has when unhurt.
        weapon:
          type: string
          description: The id of one of the state's `weaponCards`.
        fireMode:
          $ref: "#/components/schemas/RangeCardsFireMode"
        roundsLoaded:
          type: integer
          description: The rounds in its weapon.
        aimingAt:
          description: The enemy that it has aimed at.
          type:
            - string
            - "null"
        ready:
          type: boolean
          description: Whether it still has its activation in this round, or is in it.
        actionPoints:
          type: integer
          description: This round's action points.
        actionPointsLeft:
          type: number
          description: Gas takes its share only when the activation starts.
        movementSpent:
          type: integer
          description: The action points that have gone on moving in this round.
        hasDroppedGear:
          type: boolean
          description: Whether it has dropped gear in this round.
        hasTurnedFree:
          type: boolean
          description: Whether it has turned for free since it last paid for an action.
        hasSwitchedMode:
          type: boolean
          description: Whether it has switched fire modes since it last paid for an action.
        movementCap:
          type: integer
          description: The most action points that may go on moving in this round.
        inGas:
          type: boolean
          description: Whether it is in a cloud.
      required:
        - id
        - side
        - name
        - status
        - position
        - facing
        - size
        - vitality
        - summary
        - stance
        - health
        - fullHealth
        - weapon
        - fireMode
        - roundsLoaded
        - aimingAt
        - ready
        - actionPoints
        - actionPointsLeft
        - movementSpent
        - hasDroppedGear
        - hasTurnedFree
        - hasSwitchedMode
        - movementCap
        - inGas
      description: A soldier.
    RangeCardsFigureMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureMoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        motion:
          $ref: "#/components/schemas/RangeCardsMotion"
        from:
          $ref: "#/components/schemas/Position"
          description: Where it was.
        to:
          $ref: "#/components/schemas/Position"
          description: Where it is now.
        path:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: Its waypoints, ending with `to`.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - motion
        - from
        - to
        - path
        - cost
      description: A figure walked, crawled, climbed or jumped down.
    RangeCardsFigureRemovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureRemoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure ran out of health, and its gear fell where it stood.
    RangeCardsFigureTurnedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureTurned
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        facing:
          type: integer
          description: Its facing afterwards.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - facing
        - cost
      description: A figure turned on the spot.
    RangeCardsFigureWoundedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureWounded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        wounds:
          type: integer
          description: The health lost, which is at most what it had.
      required:
        - type
        - text
        - figure
        - wounds
      description: A figure lost health.
    RangeCardsFireMode:
      type: string
      enum:
        - SINGLE
        - THREE_ROUND
        - AUTO
      description: How many rounds a shot fires.
    RangeCardsFireModeSwitchedEvent:
      type: object
      properties:
        type:
          type: string
          const: fireModeSwitched
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        fireMode:
          $ref: "#/components/schemas/RangeCardsFireMode"
      required:
        - type
        - text
        - figure
        - fireMode
      description: A figure switched its weapon's fire mode.
    RangeCardsFirstAidAction:
      type: object
      properties:
        type:
          type: string
          const: firstAid
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure itself, or a friend in base contact.
      required:
        - type
        - figure
        - target
      description: Uses up a first aid kit to give health back. 1 AP.
    RangeCardsFirstAidActionInput:
      type: object
      properties:
        type:
          type: string
          const: firstAid
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure itself, or a friend in base contact.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Uses up a first aid kit to give health back. 1 AP.
    RangeCardsFirstAidGivenEvent:
      type: object
      properties:
        type:
          type: string
          const: firstAidGiven
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The patient.
        item:
          type: string
          description: The item.
        wounds:
          type: integer
          description: The health given back.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - target
        - item
        - wounds
        - cost
      description: A figure used up a first aid kit.
    RangeCardsGearDroppedEvent:
      type: object
      properties:
        type:
          type: string
          const: gearDropped
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        dropped:
          type: array
          items:
            type: string
          description: The items. A backpack takes its contents with it.
        position:
          $ref: "#/components/schemas/Position"
          description: Where they lie.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - dropped
        - position
        - cost
      description: A figure dropped gear.
    RangeCardsGearKind:
      type: string
      enum:
        - BACKPACK
        - MAGAZINE
        - CS_GRENADE
        - FIRST_AID_KIT
        - CROWBAR
        - OTHER
      description: What an item is for. OTHER only weighs.
    RangeCardsGearPickedUpEvent:
      type: object
      properties:
        type:
          type: string
          const: gearPickedUp
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        item:
          type: string
          description: The item.
        points:
          type: integer
          description: This round's action points, with the new load.
        cost:
          type: number
          description: The action points spent, with those lost to the new load.
      required:
        - type
        - text
        - figure
        - item
        - points
        - cost
      description: A figure picked up an item, or a backpack with its contents.
    RangeCardsGrenadeThrownEvent:
      type: object
      properties:
        type:
          type: string
          const: grenadeThrown
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        item:
          type: string
          description: The item.
        point:
          $ref: "#/components/schemas/Position"
          description: Where it landed.
        round:
          type: integer
          description: The last round of its cloud.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - item
        - point
        - round
        - cost
      description: A CS grenade left a cloud.
    RangeCardsHouseNumbers:
      type: object
      properties:
        rounds:
          default: 8
          description: The last round.
          type: integer
          minimum: 1
          maximum: 1000
        space:
          default: 3.5
          description: A card's length, in inches.
          type: number
          minimum: 1
          maximum: 6
        baseSize:
          default: 1
          description: The width of every base, in inches.
          type: number
          minimum: 0.5
          maximum: 3
        standingHeight:
          default: 1.4
          description: In inches.
          type: number
          minimum: 0.1
          maximum: 6
        kneelingHeight:
          default: 0.9
          description: In inches.
          type: number
          minimum: 0.1
          maximum: 6
        proneHeight:
          default: 0.4
          description: In inches.
          type: number
          minimum: 0.1
          maximum: 6
        obscuredPenalty:
          default: 1
          description: Taken from each roll to hit an obscured target.
          type: integer
          minimum: 0
          maximum: 5
        throwRange:
          default: 3
          description: In cards.
          type: integer
          minimum: 1
          maximum: 20
        gasRadius:
          default: 3.5
          description: In inches.
          type: number
          minimum: 0.5
          maximum: 12
        gasRounds:
          default: 2
          description: The rounds that a cloud lasts, with the one that it is thrown in.
          type: integer
          minimum: 1
          maximum: 10
        gasCost:
          default: 2
          description: The AP lost by starting in a cloud.
          type: integer
          minimum: 0
          maximum: 10
        crowbarToHit:
          default: 4
          description: What a swing must roll on 1D6.
          type: integer
          minimum: 1
          maximum: 6
        crowbarDamage:
          default: 2
          description: For a swing that hits.
          type: integer
          minimum: 1
          maximum: 20
        firstAid:
          default: 3
          description: The health that a kit gives back.
          type: integer
          minimum: 1
          maximum: 20
        pickUpRange:
          default: 1
          description: How far from its base a figure can pick gear up, in inches.
          type: number
          minimum: 0
          maximum: 6
      required:
        - rounds
        - space
        - baseSize
        - standingHeight
        - kneelingHeight
        - proneHeight
        - obscuredPenalty
        - throwRange
        - gasRadius
        - gasRounds
        - gasCost
        - crowbarToHit
        - crowbarDamage
        - firstAid
        - pickUpRange
      description: The scenario's numbers for what the sheet leaves out.
    RangeCardsItem:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        name:
          default: null
          description: Its name, if its scenario gives one.
          type:
            - string
            - "null"
        kind:
          $ref: "#/components/schemas/RangeCardsGearKind"
        weight:
          type: number
          description: In AP, without any contents.
        fits:
          description: The weapon that a magazine is for. Null if any.
          type:
            - string
            - "null"
        carrier:
          description: The figure that carries it.
          type:
            - string
            - "null"
        position:
          anyOf:
            - $ref: "#/components/schemas/Position"
            - type: "null"
          description: Where it lies, if nobody carries it.
        inside:
          description: The backpack that it is in.
          type:
            - string
            - "null"
      required:
        - id
        - name
        - kind
        - weight
        - fits
        - carrier
        - position
        - inside
      description: An item of gear.
    RangeCardsJumpDownAction:
      type: object
      properties:
        type:
          type: string
          const: jumpDown
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Point"
          description: "Where it lands: at most half a space away, as seen from above."
      required:
        - type
        - figure
        - to
      description: Jumps down as much as one space, at a small risk. 1 AP.
    RangeCardsJumpDownActionInput:
      type: object
      properties:
        type:
          type: string
          const: jumpDown
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/PointInput"
          description: "Where it lands: at most half a space away, as seen from above."
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Jumps down as much as one space, at a small risk. 1 AP.
    RangeCardsMotion:
      type: string
      enum:
        - WALK
        - CRAWL
        - CLIMB
        - JUMP
      description: A way of moving.
    RangeCardsMoveAction:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/Point"
        to:
          $ref: "#/components/schemas/Point"
          description: The destination, reached by the shortest legal path. Give this or `path`.
      required:
        - type
        - figure
      description: Moves on its level, along `path` or by the shortest way `to` a point. 1 AP a space, or 3 when prone.
    RangeCardsMoveActionInput:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/PointInput"
        to:
          $ref: "#/components/schemas/PointInput"
          description: The destination, reached by the shortest legal path. Give this or `path`.
      required:
        - type
        - figure
      additionalProperties: false
      description: Moves on its level, along `path` or by the shortest way `to` a point. 1 AP a space, or 3 when prone.
    RangeCardsOpenAction:
      type: object
      properties:
        type:
          type: string
          const: open
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        piece:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A door or a window in contact.
      required:
        - type
        - figure
        - piece
      description: Opens a door or a window. 1 AP.
    RangeCardsOpenActionInput:
      type: object
      properties:
        type:
          type: string
          const: open
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        piece:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: A door or a window in contact.
      required:
        - type
        - figure
        - piece
      additionalProperties: false
      description: Opens a door or a window. 1 AP.
    RangeCardsOpening:
      type: object
      properties:
        piece:
          type: string
          description: The id of its terrain.
        state:
          $ref: "#/components/schemas/RangeCardsOpeningState"
      required:
        - piece
        - state
      description: A door or a window.
    RangeCardsOpeningChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: openingChanged
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        piece:
          type: string
          description: The piece of terrain.
        openingState:
          $ref: "#/components/schemas/RangeCardsOpeningState"
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - piece
        - openingState
        - cost
      description: A figure opened, closed or broke a door or a window.
    RangeCardsOpeningState:
      type: string
      enum:
        - CLOSED
        - LOCKED
        - OPEN
        - BROKEN
      description: How a door or a window stands. OPEN and BROKEN ones stop nothing.
    RangeCardsPickUpGearAction:
      type: object
      properties:
        type:
          type: string
          const: pickUpGear
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item that lies within reach, loose or in a backpack.
      required:
        - type
        - figure
        - item
      description: Picks up one item, or a backpack with its contents. 1 AP, and at once the cost of the new load.
    RangeCardsPickUpGearActionInput:
      type: object
      properties:
        type:
          type: string
          const: pickUpGear
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        item:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An item that lies within reach, loose or in a backpack.
      required:
        - type
        - figure
        - item
      additionalProperties: false
      description: Picks up one item, or a backpack with its contents. 1 AP, and at once the cost of the new load.
    RangeCardsReloadAction:
      type: object
      properties:
        type:
          type: string
          const: reload
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      description: Fills its weapon, and uses up a magazine. 1 AP.
    RangeCardsReloadActionInput:
      type: object
      properties:
        type:
          type: string
          const: reload
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      additionalProperties: false
      description: Fills its weapon, and uses up a magazine. 1 AP.
    RangeCardsRoundBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: roundBegan
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        round:
          type: integer
          description: Its number.
        side:
          type: string
          description: The side that goes first.
        allowances:
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsAllowance"
          description: The action points of each figure in play.
      required:
        - type
        - text
        - round
        - side
        - allowances
      description: A round began, and the clouds that had had their time cleared.
    RangeCardsShootAction:
      type: object
      properties:
        type:
          type: string
          const: shoot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      description: Fires at an enemy in sight, if it has not moved in this round. The weapon's AP.
    RangeCardsShootActionInput:
      type: object
      properties:
        type:
          type: string
          const: shoot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Fires at an enemy in sight, if it has not moved in this round. The weapon's AP.
    RangeCardsShotFiredEvent:
      type: object
      properties:
        type:
          type: string
          const: shotFired
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it is aimed at.
        weapon:
          type: string
          description: The weapon.
        rounds:
          type: integer
          description: The rounds fired.
        cards:
          type: integer
          description: The range, in cards.
        snap:
          type: boolean
          description: Whether it was a snapshot.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - target
        - weapon
        - rounds
        - cards
        - snap
        - cost
      description: A figure fired. No die follows if the target was out of range.
    RangeCardsSnapshotAction:
      type: object
      properties:
        type:
          type: string
          const: snapshot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      description: Fires at an enemy in sight, at −1. The weapon's AP.
    RangeCardsSnapshotActionInput:
      type: object
      properties:
        type:
          type: string
          const: snapshot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy in sight.
      required:
        - type
        - figure
        - target
      additionalProperties: false
      description: Fires at an enemy in sight, at −1. The weapon's AP.
    RangeCardsStance:
      type: string
      enum:
        - STANDING
        - KNEELING
        - PRONE
      description: How a figure holds itself.
    RangeCardsStanceChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: stanceChanged
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        stance:
          $ref: "#/components/schemas/RangeCardsStance"
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - stance
        - cost
      description: A figure stood up, knelt or went prone.
    RangeCardsState:
      type: object
      properties:
        ruleset:
          type: string
          description: The ruleset that this is a state of.
        summary:
          type: string
          description: Where the game stands, in one line for people.
        board:
          $ref: "#/components/schemas/TableBoard"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsFigure"
          description: Every figure.
        out:
          description: The seats that are out, if the game went on without them.
          type: array
          items:
            type: string
        round:
          type: integer
          description: The round, from 1.
        sideToAct:
          type: string
          description: The side that activates next, if it has a figure ready.
        activeFigure:
          description: The figure in the middle of its activation.
          type:
            - string
            - "null"
        gear:
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsItem"
          description: Every item that is not used up.
        usedGear:
          default: []
          description: The items that are used up.
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsItem"
        openings:
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsOpening"
          description: Every door and window.
        gasClouds:
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsCloud"
          description: Every cloud.
        movementShare:
          default: 0.5
          description: How much of a round's action points may go on moving.
          type: number
        weaponCards:
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsWeapon"
          description: The weapon profiles.
        houseNumbers:
          $ref: "#/components/schemas/RangeCardsHouseNumbers"
      required:
        - ruleset
        - summary
        - board
        - figures
        - round
        - sideToAct
        - activeFigure
        - gear
        - usedGear
        - openings
        - gasClouds
        - movementShare
        - weaponCards
        - houseNumbers
      description: A game of Range Cards.
    RangeCardsSwitchFireModeAction:
      type: object
      properties:
        type:
          type: string
          const: switchFireMode
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        mode:
          $ref: "#/components/schemas/RangeCardsFireMode"
      required:
        - type
        - figure
        - mode
      description: Sets its weapon to another of its fire modes. 0 AP.
    RangeCardsSwitchFireModeActionInput:
      type: object
      properties:
        type:
          type: string
          const: switchFireMode
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        mode:
          $ref: "#/components/schemas/RangeCardsFireMode"
      required:
        - type
        - figure
        - mode
      additionalProperties: false
      description: Sets its weapon to another of its fire modes. 0 AP.
    RangeCardsThrowAction:
      type: object
      properties:
        type:
          type: string
          const: throw
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        point:
          $ref: "#/components/schemas/Point"
          description: "Where it lands: a surface in sight and in range."
      required:
        - type
        - figure
        - point
      description: Throws a CS grenade, which leaves a cloud. 1 AP.
    RangeCardsThrowActionInput:
      type: object
      properties:
        type:
          type: string
          const: throw
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        point:
          $ref: "#/components/schemas/PointInput"
          description: "Where it lands: a surface in sight and in range."
      required:
        - type
        - figure
        - point
      additionalProperties: false
      description: Throws a CS grenade, which leaves a cloud. 1 AP.
    RangeCardsTurnAction:
      type: object
      properties:
        type:
          type: string
          const: turn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
          description: Degrees clockwise from north.
      required:
        - type
        - figure
        - facing
      description: Turns on the spot. Free when standing, 1 AP when kneeling, 2 AP when prone.
    RangeCardsTurnActionInput:
      type: object
      properties:
        type:
          type: string
          const: turn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
          description: Degrees clockwise from north.
      required:
        - type
        - figure
        - facing
      additionalProperties: false
      description: Turns on the spot. Free when standing, 1 AP when kneeling, 2 AP when prone.
    RangeCardsUseCrowbarAction:
      type: object
      properties:
        type:
          type: string
          const: useCrowbar
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          description: An enemy in base contact. Give this or `piece`.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        piece:
          description: A shut door or window in contact. Give this or `target`.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
      required:
        - type
        - figure
      description: Swings a crowbar at an enemy, or breaks a door or a window with it. 1 AP.
    RangeCardsUseCrowbarActionInput:
      type: object
      properties:
        type:
          type: string
          const: useCrowbar
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          description: An enemy in base contact. Give this or `piece`.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        piece:
          description: A shut door or window in contact. Give this or `target`.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
      required:
        - type
        - figure
      additionalProperties: false
      description: Swings a crowbar at an enemy, or breaks a door or a window with it. 1 AP.
    RangeCardsWeapon:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The weapon's id.
        name:
          description: "For people. Left out: its id, in words."
          type: string
          minLength: 1
          maxLength: 200
        range:
          type: integer
          minimum: 1
          maximum: 100
          description: In cards.
        toHit:
          type: integer
          minimum: 1
          maximum: 6
          description: What each round must roll on 1D6.
        damage:
          type: integer
          minimum: 1
          maximum: 20
          description: For each hit.
        cost:
          type: integer
          minimum: 1
          maximum: 10
          description: The AP of a shot.
        magazine:
          type: integer
          minimum: 1
          maximum: 200
          description: The rounds that it holds.
        fireModes:
          minItems: 1
          maxItems: 3
          type: array
          items:
            $ref: "#/components/schemas/RangeCardsFireMode"
          description: Its fire modes. It starts in the first.
        burst:
          type: integer
          minimum: 1
          maximum: 12
          description: The rounds of a shot in AUTO.
      required:
        - id
        - range
        - toHit
        - damage
        - cost
        - magazine
        - fireModes
        - burst
      description: A weapon profile.
    RangeCardsWeaponReloadedEvent:
      type: object
      properties:
        type:
          type: string
          const: weaponReloaded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        item:
          type: string
          description: The item.
        rounds:
          type: integer
          description: The rounds now in its weapon.
        cost:
          type: number
          description: The action points spent.
      required:
        - type
        - text
        - figure
        - item
        - rounds
        - cost
      description: A figure used up a magazine.
    Rating:
      type: object
      properties:
        ruleset:
          type: string
          description: The ruleset.
        player:
          type: string
          description: The account's name, or the bot's.
        account:
          description: The account, unless it is a built-in bot.
          type:
            - string
            - "null"
        bot:
          anyOf:
            - $ref: "#/components/schemas/Bot"
            - type: "null"
        rating:
          type: number
          description: A newcomer starts at 1500.
        deviation:
          type: number
          description: The true strength is probably within twice this. It starts at 350.
        volatility:
          type: number
          description: How erratic its results are.
        provisional:
          type: boolean
          description: Whether the deviation is above 110.
        games:
          type: integer
          description: Its rated games, without aborted ones.
        wins:
          type: integer
          description: Those won.
        draws:
          type: integer
          description: Those drawn.
        losses:
          type: integer
          description: Those lost.
      required:
        - ruleset
        - player
        - account
        - bot
        - rating
        - deviation
        - volatility
        - provisional
        - games
        - wins
        - draws
        - losses
      description: A player's Glicko-2 rating in one ruleset, as of its last rated game.
    RatingPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Rating"
          description: By ruleset, the highest first.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
        settled:
          type: boolean
          description: False while ratings are being worked out again after a correction.
      required:
        - items
        - nextCursor
        - settled
      description: A page of ratings.
    Reach:
      type: object
      properties:
        figure:
          type: string
          description: The figure.
        cells:
          type: array
          items:
            $ref: "#/components/schemas/ReachCell"
          description: Squares or hexes. On a table, the points of a 1" grid.
        areas:
          type: array
          items:
            $ref: "#/components/schemas/Area"
          description: On a table, outlines to fill by the even-odd rule. Empty on squares and hexes.
      required:
        - figure
        - cells
        - areas
      description: Where a figure can move to with what it has left now.
    ReachCell:
      type: object
      properties:
        x:
          type: number
          description: To the right.
        y:
          type: number
          description: Down.
        z:
          description: On a table, inches above the ground.
          type: number
        cost:
          type: number
          description: In the ruleset's own points, or inches.
      required:
        - x
        - y
        - cost
      description: A place that the figure can end a move on.
    Recorded:
      type: object
      properties:
        version:
          type: integer
          description: The version of the new log entry.
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: What it caused.
        game:
          $ref: "#/components/schemas/Game"
      required:
        - version
        - events
        - game
      description: A committed log entry, and the game after it.
    Refusal:
      type: object
      properties:
        rule:
          type: string
          description: The id of one of the ruleset's `rules`.
        detail:
          type: string
          description: The cause, for people.
      required:
        - rule
        - detail
      description: Why something may not be done.
    ReplacedToken:
      type: object
      properties:
        version:
          type: integer
          description: The version of the new log entry.
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: What it caused.
        game:
          $ref: "#/components/schemas/Game"
        seat:
          type: string
          description: The seat.
        token:
          type: string
          description: Its token.
      required:
        - version
        - events
        - game
        - seat
        - token
      description: A seat's new token, which is never shown again.
    ResponseOdds:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/Action"
        odds:
          $ref: "#/components/schemas/SettledOdds"
      required:
        - action
        - odds
      description: The odds under one choice of the other seat.
    Result:
      type: object
      properties:
        outcome:
          $ref: "#/components/schemas/Outcome"
        winner:
          description: The winning seat, if there is just one.
          type:
            - string
            - "null"
        winners:
          type: array
          items:
            type: string
          description: Every winning seat. Only a WIN has any.
        reason:
          type: string
          description: TIMEOUT, RESIGNATION, NO_SHOW, AGREEMENT, ADJUDICATION or one of the ruleset's own.
        scores:
          type: array
          items:
            $ref: "#/components/schemas/Score"
          description: A score for each seat. The winner need not have the highest.
        text:
          type: string
          description: Why it ended, for people.
      required:
        - outcome
        - winner
        - winners
        - reason
        - scores
        - text
      description: The end of a game.
    RollInput:
      type: object
      properties:
        purpose:
          type: string
          maxLength: 64
          description: One of the ruleset's `rolls`.
        faces:
          maxItems: 5000
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 100
          description: What the dice showed, in the order of use.
      required:
        - purpose
        - faces
      additionalProperties: false
      description: Dice that the players rolled.
    Rule:
      type: object
      properties:
        id:
          type: string
          description: What refusals and modifiers call it.
        source:
          $ref: "#/components/schemas/RuleSource"
        text:
          type: string
          description: The rule.
      required:
        - id
        - source
        - text
      description: A rule, and where it comes from.
    RuleSource:
      type: string
      enum:
        - SHEET
        - RULING
        - HOUSE
      description: "SHEET: the game's sheet says so. RULING: our reading of it. HOUSE: it is silent, and we made this up."
    Ruleset:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        name:
          type: string
          description: Its name, for people.
        credit:
          type: string
          description: Who wrote the game.
        revision:
          type: integer
          description: Raised whenever a fix changes what is legal or what happens.
        rules:
          type: array
          items:
            $ref: "#/components/schemas/Rule"
          description: Every rule.
        actions:
          type: array
          items:
            $ref: "#/components/schemas/ActionType"
          description: Every kind of action.
        decisions:
          type: array
          items:
            type: string
          description: The kinds of decision that a game can await.
        rolls:
          type: array
          items:
            type: string
          description: The purposes that dice are rolled for.
        scenarioSchema:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: The JSON Schema of its scenarios.
        scenarios:
          type: array
          items:
            $ref: "#/components/schemas/BuiltInScenario"
          description: Its own scenarios.
      required:
        - id
        - name
        - credit
        - revision
        - rules
        - actions
        - decisions
        - rolls
        - scenarioSchema
        - scenarios
      description: A game that the referee knows.
    RulesetList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Ruleset"
          description: Every ruleset.
      required:
        - items
      description: Every ruleset.
    SavedScenario:
      type: object
      properties:
        id:
          type: string
          description: "`@account/name`, which works wherever a built-in id does."
        name:
          type: string
          description: What it is saved under.
        ruleset:
          type: string
          description: Its ruleset.
        title:
          type: string
          description: The document's own `name`.
        public:
          type: boolean
          description: Whether others may read it, and play it.
        updatedAt:
          type: string
          description: When it was last saved.
        scenario:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: The document, in its one spelling. A list leaves it out.
      required:
        - id
        - name
        - ruleset
        - title
        - public
        - updatedAt
      description: One of an account's scenarios.
    SavedScenarioPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SavedScenario"
          description: Saved scenarios, by name.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: Saved scenarios, by name.
    Scope:
      type: string
      enum:
        - READ
        - PLAY
        - ORGANISE
        - ADMIN
      description: "What a key may do beyond reading: PLAY its seats and challenges, ORGANISE games and tournaments, or ADMIN."
    Score:
      type: object
      properties:
        seat:
          type: string
          description: The seat.
        value:
          type: number
          description: Its score.
        label:
          type: string
          description: What it counts, such as "Figures left".
      required:
        - seat
        - value
        - label
      description: A seat's score in the game's own measure.
    ScoreInput:
      type: object
      properties:
        seat:
          type: string
          minLength: 1
          maxLength: 200
          description: The seat.
        value:
          type: number
          minimum: -1000000000
          maximum: 1000000000
          description: In the game's own measure.
      required:
        - seat
        - value
      additionalProperties: false
      description: A seat's score.
    Seat:
      type: object
      properties:
        seat:
          type: string
          minLength: 1
          maxLength: 200
          description: The seat's id.
        player:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 200
            - type: "null"
          description: The player's name, which standings go by.
        account:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 200
            - type: "null"
          description: The account whose keys play it.
        bot:
          anyOf:
            - $ref: "#/components/schemas/Bot"
            - type: "null"
          description: The built-in opponent that plays it.
        level:
          type: integer
          minimum: 1
          maximum: 5
          description: The effort of SEARCH, from 1 to 5. Without one it is 3.
      required:
        - seat
        - player
        - account
        - bot
      description: A seat, and who is in it.
    SeatAbsentEvent:
      type: object
      properties:
        type:
          type: string
          const: seatAbsent
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: A seat did not check in within `graceMs`.
    SeatCheckedInEvent:
      type: object
      properties:
        type:
          type: string
          const: seatCheckedIn
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: A seat is ready to play. The clocks start when all are.
    SeatInput:
      type: object
      properties:
        seat:
          type: string
          minLength: 1
          maxLength: 200
          description: The seat's id.
        player:
          description: The player's name. Standings go by it, whatever its case or Unicode form.
          type: string
          minLength: 1
          maxLength: 200
        account:
          description: Gives the seat to this account's keys, so that it has no token.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        bot:
          $ref: "#/components/schemas/Bot"
          description: Gives the seat to a built-in opponent, so that it has no token.
        level:
          type: integer
          minimum: 1
          maximum: 5
          description: The effort of SEARCH, from 1 to 5. Without one it is 3.
      required:
        - seat
      additionalProperties: false
      description: Who is to sit in a seat.
    SeatOutEvent:
      type: object
      properties:
        type:
          type: string
          const: seatOut
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: A seat is out, and takes no further part in the game.
    SeatResignedEvent:
      type: object
      properties:
        type:
          type: string
          const: seatResigned
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: A seat resigned.
    SeatToken:
      type: object
      properties:
        seat:
          type: string
          description: The seat.
        token:
          description: Null for the seat of a bot or an account.
          type:
            - string
            - "null"
      required:
        - seat
        - token
      description: A seat's credential.
    SeatTokenReplacedEvent:
      type: object
      properties:
        type:
          type: string
          const: seatTokenReplaced
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: The owner replaced a seat's token.
    SettledOdds:
      type: object
      properties:
        needed:
          description: What the dice must show, with the modifiers counted in.
          type:
            - integer
            - "null"
        modifiers:
          type: array
          items:
            $ref: "#/components/schemas/Modifier"
          description: Each modifier, with its rule.
        outcomes:
          type: array
          items:
            $ref: "#/components/schemas/Chance"
          description: They may overlap.
        expectedDamage:
          type: number
          description: The mean damage to the target.
        assumes:
          description: What these odds take for granted, where more than the dice decides.
          type: string
      required:
        - needed
        - modifiers
        - outcomes
        - expectedDamage
      description: Odds that hang on the dice alone.
    Setup:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
          description: The game's id where it was played. A finished import has another of its own.
        ruleset:
          type: string
          maxLength: 64
          description: The ruleset.
        scenario:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: The game's own copy of its scenario.
        start:
          anyOf:
            - $ref: "#/components/schemas/EmbeddedStart"
            - type: "null"
        continues:
          anyOf:
            - type: string
              format: uuid
              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
              description: The game before this one in a campaign.
            - type: "null"
        seats:
          minItems: 1
          maxItems: 16
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: The seats.
        tags:
          maxItems: 20
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          description: The tags.
        clock:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        startPaused:
          type: boolean
          description: Whether it began paused.
        diceMode:
          $ref: "#/components/schemas/DiceMode"
        commitment:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The seed's SHA-256. Null for SEEDED dice.
      required:
        - gameId
        - ruleset
        - scenario
        - start
        - continues
        - seats
        - tags
        - clock
        - startPaused
        - diceMode
        - commitment
      description: All that was fixed when a game was created.
    SimulateInput:
      type: object
      properties:
        scenario:
          anyOf:
            - type: string
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
          description: A built-in id such as `dark-horizon/fast-play`, a saved one such as `@ann/ambush`, a whole document, or one as YAML or JSON text.
        options:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Laid over the scenario's own `options`.
        rolls:
          description: "With a scenario: what is rolled before the first decision, in place of the seed's dice."
          maxItems: 2000
          type: array
          items:
            $ref: "#/components/schemas/RollInput"
        gameId:
          description: A game to start from, in place of a scenario.
          type: string
          maxLength: 100
        state:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: "A position to start from: the `state` of a simulation or of a running game. Whatever it hides is guessed."
        version:
          description: "The version of that game, by default the latest. With a state: its version, on which a seed's dice depend."
          type: integer
          minimum: 0
          maximum: 2147483647
        seed:
          description: Makes the dice repeatable. Without it they are fresh each time.
          type: string
          minLength: 1
          maxLength: 200
        steps:
          description: Up to 1000, in order. By default [].
          maxItems: 1000
          type: array
          items:
            $ref: "#/components/schemas/StepInput"
      additionalProperties: false
      description: Steps to try on a scenario, a state, or a version of a game.
    Simulation:
      type: object
      properties:
        state:
          $ref: "#/components/schemas/State"
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: All that happened, in order.
        awaiting:
          type: array
          items:
            $ref: "#/components/schemas/Awaiting"
          description: Empty if the game is over.
        legalActions:
          $ref: "#/components/schemas/LegalActions"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
      required:
        - state
        - events
        - awaiting
        - legalActions
        - result
      description: Where some steps lead.
    SquareBoard:
      type: object
      properties:
        kind:
          type: string
          const: SQUARE
          description: The geometry of a board.
        width:
          type: number
          description: Columns, or inches on a table.
        height:
          type: number
          description: Rows, or inches on a table.
        markers:
          type: array
          items:
            $ref: "#/components/schemas/Marker"
          description: Objectives, dropped gear, clouds and the like.
        rows:
          type: array
          items:
            type: string
          description: One symbol for each cell as it is now, from the top row down.
        legend:
          type: array
          items:
            $ref: "#/components/schemas/LegendEntry"
          description: What the symbols stand for.
      required:
        - kind
        - width
        - height
        - markers
        - rows
        - legend
      description: A board of squares.
    Standing:
      type: object
      properties:
        player:
          type: string
          description: A seat's `player`, or else its account or bot.
        games:
          type: integer
          description: Finished games.
        wins:
          type: integer
          description: Those won.
        draws:
          type: integer
          description: Those drawn.
        losses:
          type: integer
          description: Those lost.
        points:
          type: number
          description: 1 for a win, and ½ for a draw.
      required:
        - player
        - games
        - wins
        - draws
        - losses
        - points
      description: One player's results.
    StandingList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: The players, by points and then by wins.
      required:
        - items
      description: The players, by points and then by wins.
    State:
      anyOf:
        - $ref: "#/components/schemas/DarkHorizonState"
        - $ref: "#/components/schemas/CastleChelmsfordState"
        - $ref: "#/components/schemas/DesertRescueState"
        - $ref: "#/components/schemas/RangeCardsState"
        - $ref: "#/components/schemas/ZeoGenesisState"
      description: Every fact that affects play and is not secret from the reader.
    StepInput:
      type: object
      properties:
        seat:
          description: By default, the first seat that is awaited.
          type: string
          minLength: 1
          maxLength: 200
        action:
          $ref: "#/components/schemas/ActionInput"
        rolls:
          description: Its dice, in place of the seed's.
          maxItems: 2000
          type: array
          items:
            $ref: "#/components/schemas/RollInput"
      required:
        - action
      additionalProperties: false
      description: One action of a simulation.
    Submitted:
      type: object
      properties:
        version:
          type: integer
          description: The version of the new log entry.
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: What it caused.
        game:
          $ref: "#/components/schemas/PartialGame"
        legalActions:
          $ref: "#/components/schemas/LegalActions"
      required:
        - version
        - events
        - game
      description: A committed action. With `wait`, the game and the legal actions are as of the end of the wait.
    TableBoard:
      type: object
      properties:
        kind:
          type: string
          const: TABLE
          description: The geometry of a board.
        width:
          type: number
          description: Columns, or inches on a table.
        height:
          type: number
          description: Rows, or inches on a table.
        markers:
          type: array
          items:
            $ref: "#/components/schemas/Marker"
          description: Objectives, dropped gear, clouds and the like.
        terrain:
          type: array
          items:
            $ref: "#/components/schemas/Terrain"
          description: Every piece of terrain.
      required:
        - kind
        - width
        - height
        - markers
        - terrain
      description: A measured table, in inches.
    TableReport:
      type: object
      properties:
        entrant:
          type: string
          description: The entrant's id.
        result:
          $ref: "#/components/schemas/TableResult"
      required:
        - entrant
        - result
      description: An entrant's own report.
    TableResult:
      type: object
      properties:
        outcome:
          $ref: "#/components/schemas/Outcome"
        winner:
          anyOf:
            - type: string
              description: The entrant who won.
            - type: "null"
        reason:
          type: string
          description: REPORT, NO_SHOW, WITHDRAWAL, or the reason of the table's game.
        scores:
          type: array
          items:
            $ref: "#/components/schemas/TableScore"
          description: One for each seat, or none.
      required:
        - outcome
        - winner
        - reason
        - scores
      description: How a table ended. An ABORT counts for nothing.
    TableScore:
      type: object
      properties:
        seat:
          type: string
          description: A seat of the game or, on a real table, `first` or `second`.
        entrant:
          type: string
          description: The entrant's id.
        value:
          type: number
          description: Its score.
      required:
        - seat
        - entrant
        - value
      description: An entrant's score in the game's own measure.
    TableScoreInput:
      type: object
      properties:
        entrant:
          type: string
          maxLength: 200
          description: An entrant's id, or its name.
        seat:
          description: In place of the entrant.
          type: string
          minLength: 1
          maxLength: 200
        value:
          type: number
          minimum: -1000000000
          maximum: 1000000000
          description: In the game's own measure.
      required:
        - value
      additionalProperties: false
      description: A score, for an entrant or for its seat.
    TableSeat:
      type: object
      properties:
        seat:
          type: string
          description: A seat of the game or, on a real table, `first` or `second`.
        entrant:
          type: string
          description: The entrant's id.
        name:
          type: string
          description: The entrant's name.
        token:
          description: For an entrant without an account. Only `startRound` and `roundTokens` give it.
          type: string
      required:
        - seat
        - entrant
        - name
      description: Who sits where.
    Team:
      type: object
      properties:
        team:
          type: string
          description: Its id.
        seats:
          type: array
          items:
            type: string
          description: Its seats.
      required:
        - team
        - seats
      description: Seats that win together.
    Terrain:
      type: object
      properties:
        id:
          type: string
          description: The piece's id.
        kind:
          type: string
          description: BUILDING, WALL, ROOF, DOOR, WINDOW or another keyword.
        name:
          type: string
          description: Its name, for people.
        footprint:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: The corners of a convex polygon, in order.
        base:
          type: number
          description: Inches from the ground to its underside.
        height:
          type: number
          description: Inches from its underside to its top.
        open:
          type: boolean
          description: Whether it is open or broken, and so stops neither sight nor movement.
      required:
        - id
        - kind
        - name
        - footprint
        - base
        - height
        - open
      description: An upright prism on a table. Its top can be stood on.
    TieBreak:
      type: string
      enum:
        - STRENGTH_OF_SCHEDULE
        - BUCHHOLZ
        - HEAD_TO_HEAD
        - SCORE
        - WINS
      description: A way to rank entrants who are level.
    TieBreakValue:
      type: object
      properties:
        name:
          $ref: "#/components/schemas/TieBreak"
        value:
          type: number
          description: More is better.
      required:
        - name
        - value
      description: An entrant's value in one tie-break.
    TimeAddedEvent:
      type: object
      properties:
        type:
          type: string
          const: timeAdded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
        addedMs:
          type: integer
          description: How much.
      required:
        - type
        - text
        - seat
        - addedMs
      description: The owner gave a seat more time.
    TimeControl:
      type: object
      properties:
        initialMs:
          description: Each seat's bank at the start.
          type: integer
          minimum: 1
          maximum: 1814400000
        incrementMs:
          description: Added to a seat's bank when the decision passes to another.
          type: integer
          minimum: 0
          maximum: 1814400000
        perDecisionMs:
          description: The most that one decision may take.
          type: integer
          minimum: 1
          maximum: 1814400000
        graceMs:
          description: No clock runs until every seat has checked in. After this long, the absent lose by NO_SHOW.
          type: integer
          minimum: 1
          maximum: 1814400000
        onTimeout:
          $ref: "#/components/schemas/OnTimeout"
          default: FORFEIT
      required:
        - onTimeout
      description: A bank of time with an increment, a limit for each decision, or both.
    TimeControlInput:
      type: object
      properties:
        initialMs:
          description: Each seat's bank at the start.
          type: integer
          minimum: 1
          maximum: 1814400000
        incrementMs:
          description: Added to a seat's bank when the decision passes to another.
          type: integer
          minimum: 0
          maximum: 1814400000
        perDecisionMs:
          description: The most that one decision may take.
          type: integer
          minimum: 1
          maximum: 1814400000
        graceMs:
          description: No clock runs until every seat has checked in. After this long, the absent lose by NO_SHOW.
          type: integer
          minimum: 1
          maximum: 1814400000
        onTimeout:
          $ref: "#/components/schemas/OnTimeout"
          description: By default "FORFEIT".
      additionalProperties: false
      description: A bank of time with an increment, a limit for each decision, or both.
    TimeGivenBackEvent:
      type: object
      properties:
        type:
          type: string
          const: timeGivenBack
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        outageMs:
          type: number
          description: How much.
      required:
        - type
        - text
        - outageMs
      description: The service was down, and the running clock gets that time back.
    TimedOutEvent:
      type: object
      properties:
        type:
          type: string
          const: timedOut
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: A seat's time ran out.
    Tournament:
      type: object
      properties:
        id:
          type: string
          description: Its id, which is also a tag of its games.
        name:
          type: string
          description: Its name.
        status:
          $ref: "#/components/schemas/TournamentStatus"
        version:
          type: integer
          description: That of its last change.
        createdAt:
          type: string
          description: When it was created.
        owner:
          description: The account that created it, which is a judge too.
          type:
            - string
            - "null"
        judges:
          type: array
          items:
            type: string
          description: The other accounts that run it.
        format:
          $ref: "#/components/schemas/TournamentFormat"
        plannedRounds:
          type: integer
          description: How many rounds it is to have, as things stand.
        games:
          type: array
          items:
            $ref: "#/components/schemas/TournamentGame"
          description: None on real tables, one for all rounds, or one for each.
        points:
          $ref: "#/components/schemas/TournamentPoints"
        tieBreaks:
          type: array
          items:
            $ref: "#/components/schemas/TieBreak"
          description: In the order in which they count.
        registration:
          $ref: "#/components/schemas/TournamentRegistration"
        seed:
          description: What its lots are drawn from. Only judges see it.
          type:
            - string
            - "null"
        autoAdvance:
          type: boolean
          description: Whether the last result of a round starts the next.
        private:
          type: boolean
          description: Whether strangers are told that it does not exist.
        entrants:
          type: array
          items:
            $ref: "#/components/schemas/Entrant"
          description: In the order of entry.
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/TournamentRound"
          description: Those that have been paired.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
          description: The best first.
      required:
        - id
        - name
        - status
        - version
        - createdAt
        - owner
        - judges
        - format
        - plannedRounds
        - games
        - points
        - tieBreaks
        - registration
        - seed
        - autoAdvance
        - private
        - entrants
        - rounds
        - standings
      description: A whole event.
    TournamentChange:
      type: object
      properties:
        version:
          type: integer
          description: From 0.
        at:
          type: string
          description: When.
        by:
          description: The account that made it. Null for play, the server, or a caller with no key.
          type:
            - string
            - "null"
        type:
          type: string
          description: Such as entered, entrantChanged, roundStarted, reported or decided.
        text:
          type: string
          description: What happened, for people.
        round:
          description: The round that it is about.
          type:
            - integer
            - "null"
        table:
          description: The table that it is about.
          type:
            - integer
            - "null"
        entrant:
          anyOf:
            - type: string
              description: The entrant that it is about.
            - type: "null"
      required:
        - version
        - at
        - by
        - type
        - text
        - round
        - table
        - entrant
      description: One entry of a tournament's history.
    TournamentChangePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TournamentChange"
          description: Oldest first.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: A page of a tournament's history.
    TournamentFormat:
      type: string
      enum:
        - SWISS
        - ROUND_ROBIN
      description: How rounds are paired.
    TournamentGame:
      type: object
      properties:
        ruleset:
          type: string
          description: The ruleset.
        scenario:
          type: string
          description: The scenario's name.
        seats:
          type: array
          items:
            type: string
          description: Its two seats.
        clock:
          anyOf:
            - $ref: "#/components/schemas/TimeControl"
            - type: "null"
        diceMode:
          $ref: "#/components/schemas/DiceMode"
      required:
        - ruleset
        - scenario
        - seats
        - clock
        - diceMode
      description: What is played at each table of a round.
    TournamentGameInput:
      type: object
      properties:
        scenario:
          anyOf:
            - type: string
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
          description: A built-in id such as `dark-horizon/fast-play`, a saved one such as `@ann/ambush`, a whole document, or one as YAML or JSON text.
        options:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: Laid over the scenario's own `options`.
        clock:
          $ref: "#/components/schemas/TimeControlInput"
          description: Its `graceMs` is 5 minutes by default, and never under one.
        diceMode:
          $ref: "#/components/schemas/DiceMode"
          description: SERVER by default. SEEDED dice follow the tournament's seed.
      required:
        - scenario
      additionalProperties: false
      description: What to play at each table. Its scenario must have two seats.
    TournamentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Tournament"
          description: Newest first.
        nextCursor:
          description: Leads to the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: A page of tournaments. Large ones make it shorter.
    TournamentPoints:
      type: object
      properties:
        win:
          type: number
          description: For a win.
        draw:
          type: number
          description: For a draw.
        loss:
          type: number
          description: For a loss.
        bye:
          type: number
          description: For a bye.
      required:
        - win
        - draw
        - loss
        - bye
      description: What each result is worth.
    TournamentPointsInput:
      type: object
      properties:
        win:
          description: "For a win: 1 by default."
          type: number
          minimum: 0
          maximum: 1000
        draw:
          description: "For a draw: 0.5 by default."
          type: number
          minimum: 0
          maximum: 1000
        loss:
          description: "For a loss: 0 by default."
          type: number
          minimum: 0
          maximum: 1000
        bye:
          description: "For a bye: 1 by default."
          type: number
          minimum: 0
          maximum: 1000
      additionalProperties: false
      description: What each result is worth.
    TournamentRegistration:
      type: string
      enum:
        - INVITE
        - OPEN
      description: Whether only judges enter people, or any account may enter itself.
    TournamentRound:
      type: object
      properties:
        id:
          type: string
          description: Its id. A round that is paired again has another.
        number:
          type: integer
          description: From 1.
        startsAt:
          description: Its games are paused until this time.
          type:
            - string
            - "null"
        paused:
          type: boolean
          description: Whether a judge has paused it.
        finished:
          type: boolean
          description: Whether every table has its result.
        rematches:
          type: integer
          description: How many of its tables are rematches.
        tables:
          type: array
          items:
            $ref: "#/components/schemas/TournamentTable"
          description: Its tables.
        byes:
          type: array
          items:
            type: string
            description: The entrant's id.
          description: The entrants who score a bye.
      required:
        - id
        - number
        - startsAt
        - paused
        - finished
        - rematches
        - tables
        - byes
      description: One round of a tournament.
    TournamentStanding:
      type: object
      properties:
        rank:
          type: integer
          description: From 1. Entrants who are level on everything share one.
        entrant:
          type: string
          description: The entrant's id.
        name:
          type: string
          description: The entrant's name.
        points:
          type: number
          description: For its games and its byes.
        wins:
          type: integer
          description: Without byes.
        draws:
          type: integer
          description: Its draws.
        losses:
          type: integer
          description: Its losses.
        byes:
          type: integer
          description: Its byes.
        tieBreaks:
          type: array
          items:
            $ref: "#/components/schemas/TieBreakValue"
          description: In the order in which they count.
        withdrawn:
          type: boolean
          description: Whether it has withdrawn.
      required:
        - rank
        - entrant
        - name
        - points
        - wins
        - draws
        - losses
        - byes
        - tieBreaks
        - withdrawn
      description: An entrant's place in a tournament.
    TournamentStandings:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
          description: Every entrant, the best first.
      required:
        - items
      description: Every entrant, the best first.
    TournamentStatus:
      type: string
      enum:
        - OPEN
        - RUNNING
        - FINISHED
      description: It is OPEN until its first round is paired.
    TournamentTable:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        number:
          type: integer
          description: From 1, within its round.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/TableSeat"
          description: The two seats.
        gameId:
          anyOf:
            - type: string
              description: Its game. Null on a real table, and in a preview.
            - type: "null"
        game:
          $ref: "#/components/schemas/Game"
          description: "In GraphQL alone: that game, if the caller may read it."
        rematch:
          type: boolean
          description: Whether the two have been paired before.
        result:
          anyOf:
            - $ref: "#/components/schemas/TableResult"
            - type: "null"
        disputed:
          type: boolean
          description: Whether the entrants' reports differ, so that a judge must rule.
        reports:
          type: array
          items:
            $ref: "#/components/schemas/TableReport"
          description: Each entrant's last report.
      required:
        - id
        - number
        - seats
        - gameId
        - rematch
        - result
        - disputed
        - reports
      description: Two entrants who meet in a round.
    Turn:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/PartialGame"
        legalActions:
          $ref: "#/components/schemas/LegalActions"
      required:
        - game
      description: A game, with options only if the caller may act.
    TurnList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Turn"
          description: Each owner's games in rotation, the soonest deadline first.
        hasMore:
          type: boolean
          description: Whether it has turns that did not fit in this list.
      required:
        - items
        - hasMore
      description: An account's turns.
    Validation:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether a game can be made from it.
        issues:
          type: array
          items:
            $ref: "#/components/schemas/Issue"
          description: Every problem with it.
        scenario:
          anyOf:
            - type: object
              propertyNames:
                type: string
              additionalProperties: {}
              description: A valid one as a game would keep it, in its one spelling.
            - type: "null"
        seats:
          type: array
          items:
            type: string
          description: The seats of a valid one, which its options may change.
      required:
        - valid
        - issues
        - scenario
        - seats
      description: The outcome of checking a scenario.
    Verification:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether it is consistent with itself and with the rules.
        complete:
          type: boolean
          description: False if something could not be checked.
        recordHash:
          description: The digest of a finished record's log. Compare it with the game's own.
          type:
            - string
            - "null"
        problems:
          type: array
          items:
            $ref: "#/components/schemas/Finding"
          description: Where it departs, starting with the first such version.
        unchecked:
          type: array
          items:
            $ref: "#/components/schemas/Finding"
          description: What could not be checked, and from which version.
      required:
        - valid
        - complete
        - recordHash
        - problems
        - unchecked
      description: The outcome of replaying a record.
    Visibility:
      type: object
      properties:
        cells:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: Every other cell in sight, walls included. On a table, the points of a 1" grid.
        figures:
          type: array
          items:
            type: string
          description: The figures in sight.
      required:
        - cells
        - figures
      description: All that can be seen from one place.
    Walk:
      type: object
      properties:
        steps:
          type: array
          items:
            $ref: "#/components/schemas/WalkStep"
          description: Submit them in order. What happens on the way may end the route.
        cost:
          type: number
          description: All that the figure pays for the steps.
        unit:
          description: The word that follows `cost`, such as "AP".
          type: string
      required:
        - steps
        - cost
      description: The cheapest way to a cell that risks nothing or, if there is none, the cheapest of all.
    WalkStep:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/Action"
        to:
          $ref: "#/components/schemas/Position"
          description: Where it leaves the figure.
      required:
        - action
        - to
      description: One action of a route.
    Webhook:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        url:
          type: string
          description: Where its messages are posted.
        events:
          type: array
          items:
            type: string
          description: The kinds of message that it gets.
        tag:
          description: It is told only of games with this tag.
          type:
            - string
            - "null"
        createdAt:
          type: string
          description: When it was created.
        disabledAt:
          description: When its receiver answered 410. It gets no messages until it is enabled.
          type:
            - string
            - "null"
        oldSecretExpiresAt:
          description: After a rotation, until when the secret before this one signs too.
          type:
            - string
            - "null"
        secret:
          description: The Standard Webhooks signing secret. It is shown only on creation and rotation.
          type: string
      required:
        - id
        - url
        - events
        - tag
        - createdAt
        - disabledAt
        - oldSecretExpiresAt
      description: A URL that is told of an account’s events.
    WebhookList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
          description: An account's webhooks.
      required:
        - items
      description: An account's webhooks.
    ZeoGenesisActionKind:
      type: string
      enum:
        - MOVE
        - SHOOT
        - MELEE
      description: One of the actions that an activation mode grants.
    ZeoGenesisActionUsedEvent:
      type: object
      properties:
        type:
          type: string
          const: actionUsed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        actionKind:
          $ref: "#/components/schemas/ZeoGenesisActionKind"
        closingOn:
          description: For a move of a Charge, the enemies that this and any earlier one end nearer to.
          type: array
          items:
            type: string
      required:
        - type
        - text
        - figure
        - actionKind
      description: The active figure used one of its actions. What it did with it follows.
    ZeoGenesisActionsCompletedEvent:
      type: object
      properties:
        type:
          type: string
          const: actionsCompleted
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        followers:
          type: array
          items:
            type: string
          description: The Team Players or drones that may activate after it.
        evaders:
          type: array
          items:
            type: string
          description: The enemies that may now make their Evade moves.
      required:
        - type
        - text
        - figure
        - followers
        - evaders
      description: An activation ended.
    ZeoGenesisActivateAction:
      type: object
      properties:
        type:
          type: string
          const: activate
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        mode:
          $ref: "#/components/schemas/ZeoGenesisActivationMode"
        spend:
          $ref: "#/components/schemas/ZeoGenesisSpend"
        entry:
          $ref: "#/components/schemas/Point"
          description: "For a reinforcement only: where its base touches its side's edge."
      required:
        - type
        - figure
        - mode
        - spend
      description: Activates a figure in one of the four modes.
    ZeoGenesisActivateActionInput:
      type: object
      properties:
        type:
          type: string
          const: activate
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        mode:
          $ref: "#/components/schemas/ZeoGenesisActivationMode"
        spend:
          $ref: "#/components/schemas/ZeoGenesisSpend"
        entry:
          $ref: "#/components/schemas/PointInput"
          description: "For a reinforcement only: where its base touches its side's edge."
      required:
        - type
        - figure
        - mode
        - spend
      additionalProperties: false
      description: Activates a figure in one of the four modes.
    ZeoGenesisActivation:
      type: object
      properties:
        figure:
          type: string
          description: The active figure.
        mode:
          $ref: "#/components/schemas/ZeoGenesisActivationMode"
        moves:
          type: integer
          description: The move actions left.
        shots:
          type: integer
          description: The shoot actions left.
        melees:
          type: integer
          description: The melee actions left, without those that a Fight can trade moves for.
        weaponsUsed:
          type: array
          items:
            type: string
          description: The weapons that it has used.
        mustFight:
          type: array
          items:
            type: string
          description: The enemies that it began in contact with, until it attacks one.
        moved:
          type: boolean
          description: Whether it has moved.
        dropped:
          type: boolean
          description: Whether it has dropped from a higher elevation.
        energized:
          type: boolean
          description: Whether it activated at an Energy Outlet.
        commanding:
          type: boolean
          description: Whether it has commanded its drones.
        landing:
          type: boolean
          description: Whether its protocol weapon is about to land.
        guards:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisAnswer"
          description: The enemy's reactions that last as long as it does.
        stopped:
          default: false
          description: Whether Counterfire has stopped it, so that it moves no more.
          type: boolean
        closingOn:
          default: null
          description: The enemies that every move of its Charge has ended nearer to. Null before the first.
          anyOf:
            - type: array
              items:
                type: string
            - type: "null"
      required:
        - figure
        - mode
        - moves
        - shots
        - melees
        - weaponsUsed
        - mustFight
        - moved
        - dropped
        - energized
        - commanding
        - landing
        - guards
        - stopped
        - closingOn
      description: An activation that is under way.
    ZeoGenesisActivationMode:
      type: string
      enum:
        - RUN_AND_GUN
        - AIMED_FIRE
        - CHARGE
        - FIGHT
      description: What an activation may hold.
    ZeoGenesisAnswer:
      type: object
      properties:
        figure:
          type: string
          description: The figure that reacted.
        reaction:
          $ref: "#/components/schemas/ZeoGenesisReaction"
        weapon:
          description: What it counterfires or counterattacks with.
          type:
            - string
            - "null"
        armor:
          type: integer
          description: The Armor dice that the reaction adds, as the figures stood when it was declared.
        energized:
          type: boolean
          description: Whether it reacted at an Energy Outlet.
        firesAfter:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisCourse"
            - type: "null"
          description: For Counterfire at an approach, how far the mover gets first.
        unseen:
          description: True for a Dodge that began out of the attacker's sight.
          type: boolean
      required:
        - figure
        - reaction
        - weapon
        - armor
        - energized
        - firesAfter
      description: A reaction that a figure has declared.
    ZeoGenesisApproachDeclaredEvent:
      type: object
      properties:
        type:
          type: string
          const: approachDeclared
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        course:
          $ref: "#/components/schemas/ZeoGenesisCourse"
        facing:
          type: integer
          description: Its facing afterwards.
        figures:
          type: array
          items:
            type: string
          description: The enemies that it would touch.
      required:
        - type
        - text
        - figure
        - course
        - facing
        - figures
      description: The active figure declared a move into base contact, to which an enemy can react.
    ZeoGenesisApproachInterruptedEvent:
      type: object
      properties:
        type:
          type: string
          const: approachInterrupted
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        course:
          $ref: "#/components/schemas/ZeoGenesisCourse"
          description: Its move up to there.
        droppedDown:
          type: boolean
          description: Whether this counts as the active figure dropping from a higher elevation.
        figures:
          type: array
          items:
            type: string
          description: The enemies that fire now.
      required:
        - type
        - text
        - figure
        - course
        - droppedDown
        - figures
      description: An approaching figure came to where Counterfire meets it.
    ZeoGenesisAttackEscapedEvent:
      type: object
      properties:
        type:
          type: string
          const: attackEscaped
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A Dodge took a figure out of the sight, range or blast of an attack.
    ZeoGenesisAttackManner:
      type: string
      enum:
        - SNAPSHOT
        - AIMED
        - MELEE
        - PROTOCOL
      description: How an attack is made. PROTOCOL is a protocol weapon landing on its marker.
    ZeoGenesisBurnFlaredEvent:
      type: object
      properties:
        type:
          type: string
          const: burnFlared
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A Burn token is about to cost a Defense.
    ZeoGenesisCampaign:
      type: object
      properties:
        chapter:
          type: integer
          minimum: 1
          maximum: 3
          description: 1 for the duel, 2 for Patrol Clash, 3 for Secure Victory.
        bravoWonDuel:
          type: boolean
          description: Whether Bravo won the duel that this game follows.
      required:
        - chapter
        - bravoWonDuel
      description: A game's place in the campaign.
    ZeoGenesisChooseEdgeAction:
      type: object
      properties:
        type:
          type: string
          const: chooseEdge
          description: The action's type.
        edge:
          $ref: "#/components/schemas/ZeoGenesisEdge"
      required:
        - type
        - edge
      description: The First Player takes an edge or a corner. The enemy gets the opposite one.
    ZeoGenesisChooseEdgeActionInput:
      type: object
      properties:
        type:
          type: string
          const: chooseEdge
          description: The action's type.
        edge:
          $ref: "#/components/schemas/ZeoGenesisEdge"
      required:
        - type
        - edge
      additionalProperties: false
      description: The First Player takes an edge or a corner. The enemy gets the opposite one.
    ZeoGenesisCohesionChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: cohesionChanged
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
        points:
          type: integer
          description: "The change: negative for a loss."
      required:
        - type
        - text
        - seat
        - points
      description: A force gained or lost Cohesion.
    ZeoGenesisCombatResult:
      type: string
      enum:
        - NO_EFFECT
        - UNDER_FIRE
        - KNOCKBACK
        - SHRAPNEL
        - SHOCKWAVE
        - IGNITION
        - NOVA
        - MALWARE
      description: A face of a Combat Die.
    ZeoGenesisCommandDronesAction:
      type: object
      properties:
        type:
          type: string
          const: commandDrones
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      description: A Drone Controller gives up its shoot action, so that its drones may activate after it.
    ZeoGenesisCommandDronesActionInput:
      type: object
      properties:
        type:
          type: string
          const: commandDrones
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      additionalProperties: false
      description: A Drone Controller gives up its shoot action, so that its drones may activate after it.
    ZeoGenesisCourse:
      type: object
      properties:
        path:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: Its waypoints after the start.
        cost:
          type: number
          description: The inches that it takes.
        drop:
          type: number
          description: Its longest drop, in inches.
      required:
        - path
        - cost
        - drop
      description: A move, or the first part of one.
    ZeoGenesisDamageType:
      type: string
      enum:
        - IMPACT
        - ENERGY
      description: No figure on the sheet resists either.
    ZeoGenesisDeclineAction:
      type: object
      properties:
        type:
          type: string
          const: decline
          description: The action's type.
      required:
        - type
      description: "Turns down what the rules offer: a reaction, a reroll, a Bodyguard, an Evade move, a follow-up or a call-in."
    ZeoGenesisDeclineActionInput:
      type: object
      properties:
        type:
          type: string
          const: decline
          description: The action's type.
      required:
        - type
      additionalProperties: false
      description: "Turns down what the rules offer: a reaction, a reroll, a Bodyguard, an Evade move, a follow-up or a call-in."
    ZeoGenesisDefenseLostEvent:
      type: object
      properties:
        type:
          type: string
          const: defenseLost
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure lost a Defense.
    ZeoGenesisDefenseRestoredEvent:
      type: object
      properties:
        type:
          type: string
          const: defenseRestored
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: An Engineer restored a Defense.
    ZeoGenesisDeployAction:
      type: object
      properties:
        type:
          type: string
          const: deploy
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/Point"
          description: The centre of its base.
        facing:
          description: "Left out: towards the centre of the table."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
        - to
      description: Places a figure in its side's deployment zone.
    ZeoGenesisDeployActionInput:
      type: object
      properties:
        type:
          type: string
          const: deploy
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        to:
          $ref: "#/components/schemas/PointInput"
          description: The centre of its base.
        facing:
          description: "Left out: towards the centre of the table."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
        - to
      additionalProperties: false
      description: Places a figure in its side's deployment zone.
    ZeoGenesisDeployStructureAction:
      type: object
      properties:
        type:
          type: string
          const: deployStructure
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        objective:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The objective that it will stand on.
      required:
        - type
        - figure
        - objective
      description: Places a Static structure during deployment, or a Deployable one during a Regroup.
    ZeoGenesisDeployStructureActionInput:
      type: object
      properties:
        type:
          type: string
          const: deployStructure
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        objective:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The objective that it will stand on.
      required:
        - type
        - figure
        - objective
      additionalProperties: false
      description: Places a Static structure during deployment, or a Deployable one during a Regroup.
    ZeoGenesisDeployment:
      type: string
      enum:
        - EDGES
        - CORNERS
      description: Where the forces start.
    ZeoGenesisDronesCommandedEvent:
      type: object
      properties:
        type:
          type: string
          const: dronesCommanded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A Drone Controller commanded its drones, which may activate after it.
    ZeoGenesisEdge:
      type: string
      enum:
        - NORTH
        - EAST
        - SOUTH
        - WEST
        - NORTH_EAST
        - SOUTH_EAST
        - SOUTH_WEST
        - NORTH_WEST
      description: A force's own edge of the table or, with corner deployment, its corner.
    ZeoGenesisEdgeChosenEvent:
      type: object
      properties:
        type:
          type: string
          const: edgeChosen
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
        ownEdge:
          $ref: "#/components/schemas/ZeoGenesisEdge"
        enemyEdge:
          $ref: "#/components/schemas/ZeoGenesisEdge"
      required:
        - type
        - text
        - seat
        - ownEdge
        - enemyEdge
      description: The First Player chose its edge or corner.
    ZeoGenesisEndActivationAction:
      type: object
      properties:
        type:
          type: string
          const: endActivation
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          description: A last turn on the spot, for an unused move or Aimed Fire.
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
      description: Gives up the rest of the figure's actions.
    ZeoGenesisEndActivationActionInput:
      type: object
      properties:
        type:
          type: string
          const: endActivation
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        facing:
          description: A last turn on the spot, for an unused move or Aimed Fire.
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
      additionalProperties: false
      description: Gives up the rest of the figure's actions.
    ZeoGenesisEvadeMoveAction:
      type: object
      properties:
        type:
          type: string
          const: evadeMove
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/Point"
        to:
          $ref: "#/components/schemas/Point"
          description: The destination, reached by the shortest legal path. Give this or `path`.
        facing:
          description: "Its facing afterwards. Left out: towards the nearest enemy."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
      description: Moves up to half its Speed, once the activation that it evaded is over.
    ZeoGenesisEvadeMoveActionInput:
      type: object
      properties:
        type:
          type: string
          const: evadeMove
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/PointInput"
        to:
          $ref: "#/components/schemas/PointInput"
          description: The destination, reached by the shortest legal path. Give this or `path`.
        facing:
          description: "Its facing afterwards. Left out: towards the nearest enemy."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
      additionalProperties: false
      description: Moves up to half its Speed, once the activation that it evaded is over.
    ZeoGenesisFacility:
      type: string
      enum:
        - DATA_RELAY
        - RESOURCE_COLLECTOR
        - ENERGY_OUTLET
      description: A kind of structure.
    ZeoGenesisFaction:
      type: string
      enum:
        - GUARDCORPS
        - PACT
      description: Whose Combat Die is rolled.
    ZeoGenesisFigure:
      type: object
      properties:
        id:
          type: string
          description: The figure's id.
        side:
          type: string
          description: The seat or the team that plays it, or a side that the referee plays.
        seat:
          description: The seat that plays it, where its side is a team.
          type: string
        name:
          type: string
          description: Its name, for people.
        status:
          $ref: "#/components/schemas/FigureStatus"
        position:
          anyOf:
            - $ref: "#/components/schemas/Position"
            - type: "null"
          description: Where it stands. Null off the board, or while it is HIDDEN.
        facing:
          description: Degrees clockwise from north. Null off the board.
          type:
            - integer
            - "null"
        size:
          type: number
          description: "The width of its base, in the board's units: 1 on squares and hexes."
        vitality:
          type: number
          description: How much it can still take, from 1 (unhurt) to 0 (removed), for drawing.
        summary:
          type: string
          description: Its arms and condition in one line, for people.
        details:
          description: What it carries, how it left the board, and the like. Every answer has it, and no request needs it.
          type: array
          items:
            $ref: "#/components/schemas/Detail"
        profile:
          type: string
          description: The id of one of the state's `modelProfiles`.
        arsenal:
          type: array
          items:
            type: string
          description: The ids of its weapons, among the state's `weaponProfiles`.
        defenses:
          type: integer
          description: The Defenses that it has left.
        tokens:
          type: integer
          description: The Activation tokens that it has left.
        overloads:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisOverload"
          description: Its System Overloads, oldest first.
        lockOn:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisLockOn"
            - type: "null"
        reinforcement:
          type: boolean
          description: Whether it has returned as a Ranker.
        modelSkills:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisSkill"
          description: Its skills.
        assignedTo:
          description: Its Team Leader or Drone Controller.
          type:
            - string
            - "null"
      required:
        - id
        - side
        - name
        - status
        - position
        - facing
        - size
        - vitality
        - summary
        - profile
        - arsenal
        - defenses
        - tokens
        - overloads
        - lockOn
        - reinforcement
        - modelSkills
        - assignedTo
      description: A Zeoform, a Support or a structure.
    ZeoGenesisFigureMovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureMoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        path:
          type: array
          items:
            $ref: "#/components/schemas/Position"
          description: Its waypoints after the start.
        to:
          $ref: "#/components/schemas/Position"
          description: Where it stopped.
        facing:
          type: integer
          description: Its facing afterwards.
        cost:
          type: number
          description: In inches.
        moveCause:
          $ref: "#/components/schemas/ZeoGenesisMoveCause"
        droppedDown:
          type: boolean
          description: Whether this counts as the active figure dropping from a higher elevation.
      required:
        - type
        - text
        - figure
        - path
        - to
        - facing
        - cost
        - moveCause
        - droppedDown
      description: A figure moved, or was pushed.
    ZeoGenesisFigurePlacedEvent:
      type: object
      properties:
        type:
          type: string
          const: figurePlaced
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        position:
          $ref: "#/components/schemas/Position"
        facing:
          type: integer
          description: Its facing afterwards.
        onObjective:
          anyOf:
            - type: string
              description: The objective's id.
            - type: "null"
          description: The objective that a structure stands on.
      required:
        - type
        - text
        - figure
        - position
        - facing
        - onObjective
      description: A model was deployed, called in, or set against its edge as a reinforcement.
    ZeoGenesisFigureRemovedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureRemoved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure was removed, or a structure destroyed.
    ZeoGenesisFigureTurnedEvent:
      type: object
      properties:
        type:
          type: string
          const: figureTurned
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        facing:
          type: integer
          description: Its facing afterwards.
      required:
        - type
        - text
        - figure
        - facing
      description: A figure turned on the spot.
    ZeoGenesisFirstPlayerNamedEvent:
      type: object
      properties:
        type:
          type: string
          const: firstPlayerNamed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: The First Player was settled.
    ZeoGenesisFollowUpAction:
      type: object
      properties:
        type:
          type: string
          const: followUp
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        mode:
          $ref: "#/components/schemas/ZeoGenesisActivationMode"
        spend:
          $ref: "#/components/schemas/ZeoGenesisSpend"
        entry:
          $ref: "#/components/schemas/Point"
          description: "For a reinforcement only: where its base touches its side's edge."
      required:
        - type
        - figure
        - mode
        - spend
      description: Activates a Team Player after its leader, or a drone after its controller, before the enemy's turn.
    ZeoGenesisFollowUpActionInput:
      type: object
      properties:
        type:
          type: string
          const: followUp
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        mode:
          $ref: "#/components/schemas/ZeoGenesisActivationMode"
        spend:
          $ref: "#/components/schemas/ZeoGenesisSpend"
        entry:
          $ref: "#/components/schemas/PointInput"
          description: "For a reinforcement only: where its base touches its side's edge."
      required:
        - type
        - figure
        - mode
        - spend
      additionalProperties: false
      description: Activates a Team Player after its leader, or a drone after its controller, before the enemy's turn.
    ZeoGenesisForce:
      type: object
      properties:
        seat:
          type: string
          description: Its seat.
        edge:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisEdge"
            - type: "null"
          description: Its own edge or corner. Null until the First Player has chosen.
        cohesion:
          type: integer
          description: Its Force Cohesion.
        fullCohesion:
          type: integer
          description: The most Cohesion that it can have.
        impetus:
          type: integer
          description: The Impetus points in its pool.
        regroups:
          type: integer
          description: The Regroups that it has taken.
      required:
        - seat
        - edge
        - cohesion
        - fullCohesion
        - impetus
        - regroups
      description: What a side has apart from its models.
    ZeoGenesisForceRegroupedEvent:
      type: object
      properties:
        type:
          type: string
          const: forceRegrouped
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
        impetus:
          type: integer
          description: Its Impetus now.
      required:
        - type
        - text
        - seat
        - impetus
      description: "A side regrouped: its tokens came back, and its Impetus was reset."
    ZeoGenesisFrame:
      type: object
      properties:
        figure:
          type: string
          description: The figure that attacks, moves, or suffers.
        seat:
          type: string
          description: The seat that is regrouping.
        weapon:
          type: string
          description: The weapon.
        manner:
          $ref: "#/components/schemas/ZeoGenesisAttackManner"
        point:
          $ref: "#/components/schemas/Position"
          description: Where an attack is aimed, or what a knockback pushes away from.
        targets:
          type: array
          items:
            type: string
          description: The models that the attack affected when it was declared.
        waiting:
          type: array
          items:
            type: string
          description: The enemies that have not yet answered.
        answers:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisAnswer"
          description: The reactions that are declared and not yet resolved.
        course:
          $ref: "#/components/schemas/ZeoGenesisCourse"
          description: The whole move, as declared.
        travelled:
          $ref: "#/components/schemas/ZeoGenesisCourse"
          description: The part of it that has been made.
        facing:
          type: integer
          description: The facing at the end of the move.
        defenses:
          type: integer
          description: The mover's Defenses when it set out.
        overloads:
          type: integer
          description: How many System Overloads it had then.
        strike:
          $ref: "#/components/schemas/ZeoGenesisStrike"
        hits:
          type: integer
          description: The hits rolled so far.
        combatFace:
          type: integer
          description: What the Combat Die shows so far.
        energized:
          type: boolean
          description: Whether it evaded at an Energy Outlet.
        step:
          $ref: "#/components/schemas/ZeoGenesisStep"
      required:
        - step
      description: One step of an action that is under way. Its `step` says which of the other fields it has.
    ZeoGenesisImpetusHackedEvent:
      type: object
      properties:
        type:
          type: string
          const: impetusHacked
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The figure that it was spent on.
      required:
        - type
        - text
        - figure
        - target
      description: A Hacker cancelled the Impetus point just spent. Its seat chooses again.
    ZeoGenesisLockOn:
      type: object
      properties:
        weapon:
          type: string
          description: The weapon.
        point:
          $ref: "#/components/schemas/Position"
      required:
        - weapon
        - point
      description: A protocol weapon's marker.
    ZeoGenesisLockOnAction:
      type: object
      properties:
        type:
          type: string
          const: lockOn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: One of its weapons, or one kind of round.
        point:
          $ref: "#/components/schemas/Point"
          description: Where the marker goes. It need not be in sight.
      required:
        - type
        - figure
        - weapon
        - point
      description: Uses a shoot action to place a protocol weapon's marker. It lands when the figure next activates.
    ZeoGenesisLockOnActionInput:
      type: object
      properties:
        type:
          type: string
          const: lockOn
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: One of its weapons, or one kind of round.
        point:
          $ref: "#/components/schemas/PointInput"
          description: Where the marker goes. It need not be in sight.
      required:
        - type
        - figure
        - weapon
        - point
      additionalProperties: false
      description: Uses a shoot action to place a protocol weapon's marker. It lands when the figure next activates.
    ZeoGenesisLockedOnEvent:
      type: object
      properties:
        type:
          type: string
          const: lockedOn
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        weapon:
          type: string
          description: The weapon.
        point:
          $ref: "#/components/schemas/Position"
      required:
        - type
        - text
        - figure
        - weapon
        - point
      description: A protocol weapon's marker was placed.
    ZeoGenesisLossTakenOverEvent:
      type: object
      properties:
        type:
          type: string
          const: lossTakenOver
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The friend.
      required:
        - type
        - text
        - figure
        - target
      description: A Bodyguard took a friend's loss on itself.
    ZeoGenesisMeleeAction:
      type: object
      properties:
        type:
          type: string
          const: melee
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: One of its weapons, or one kind of round.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy model in base contact.
      required:
        - type
        - figure
        - weapon
        - target
      description: Turns and attacks an enemy model in base contact, with a melee or a ranged weapon.
    ZeoGenesisMeleeActionInput:
      type: object
      properties:
        type:
          type: string
          const: melee
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: One of its weapons, or one kind of round.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: An enemy model in base contact.
      required:
        - type
        - figure
        - weapon
        - target
      additionalProperties: false
      description: Turns and attacks an enemy model in base contact, with a melee or a ranged weapon.
    ZeoGenesisModeActions:
      type: object
      properties:
        mode:
          $ref: "#/components/schemas/ZeoGenesisActivationMode"
        moves:
          type: integer
          description: Its move actions.
        shots:
          type: integer
          description: Its shoot actions.
        melees:
          type: integer
          description: Its melee actions.
      required:
        - mode
        - moves
        - shots
        - melees
      description: The actions that an activation mode grants.
    ZeoGenesisModeDeclaredEvent:
      type: object
      properties:
        type:
          type: string
          const: modeDeclared
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        activationMode:
          $ref: "#/components/schemas/ZeoGenesisActivationMode"
        energized:
          type: boolean
          description: Whether it is at an Energy Outlet.
        figures:
          type: array
          items:
            type: string
          description: The enemies in base contact with it.
      required:
        - type
        - text
        - figure
        - activationMode
        - energized
        - figures
      description: A figure activated.
    ZeoGenesisModelType:
      type: string
      enum:
        - ZEOFORM
        - SUPPORT
        - STRUCTURE
      description: What a snapshot chooses among.
    ZeoGenesisMoveAction:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/Point"
        to:
          $ref: "#/components/schemas/Point"
          description: The destination, reached by the shortest legal path. Give this or `path`.
        facing:
          description: "Its facing afterwards. Left out: towards the nearest enemy."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
      description: Moves up to its Speed. A move into base contact may be reacted to.
    ZeoGenesisMoveActionInput:
      type: object
      properties:
        type:
          type: string
          const: move
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/PointInput"
        to:
          $ref: "#/components/schemas/PointInput"
          description: The destination, reached by the shortest legal path. Give this or `path`.
        facing:
          description: "Its facing afterwards. Left out: towards the nearest enemy."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
      additionalProperties: false
      description: Moves up to its Speed. A move into base contact may be reacted to.
    ZeoGenesisMoveCause:
      type: string
      enum:
        - MOVE
        - APPROACH
        - DODGE
        - EVADE
        - KNOCKBACK
      description: Why a figure moved. APPROACH is the last part of a move that could be reacted to.
    ZeoGenesisObjective:
      type: object
      properties:
        id:
          type: string
          description: Its id.
        position:
          $ref: "#/components/schemas/Position"
        securedBy:
          description: The seat that holds it.
          type:
            - string
            - "null"
        structure:
          description: The structure that stands on it.
          type:
            - string
            - "null"
        name:
          description: Its name, for people.
          type: string
        radius:
          description: The radius of its marker on the board, in inches.
          type: number
      required:
        - id
        - position
        - securedBy
        - structure
      description: An objective marker.
    ZeoGenesisObjectiveSecuredEvent:
      type: object
      properties:
        type:
          type: string
          const: objectiveSecured
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        objective:
          type: string
          description: The objective's id.
      required:
        - type
        - text
        - figure
        - objective
      description: A figure secured an objective for its side.
    ZeoGenesisOptions:
      type: object
      properties:
        firstPlayer:
          anyOf:
            - type: string
              maxLength: 64
              pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            - type: "null"
          description: The seat that deploys and goes first. Null rolls for it.
        deployment:
          $ref: "#/components/schemas/ZeoGenesisDeployment"
        deploymentGap:
          type: number
          minimum: 0
          maximum: 36
          description: How far a base must start from the centre line or, with corners, the centre.
        useCohesion:
          type: boolean
          description: Whether a force breaks when its Cohesion is gone.
        useImpetus:
          type: boolean
          description: Whether the forces have Impetus.
        useObjectives:
          type: boolean
          description: Whether the objectives are on the table.
        objectivesToWin:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 8
            - type: "null"
          description: The secured objectives that win during a Regroup.
        fortifiedToWin:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 8
            - type: "null"
          description: The secured objectives with structures that win during a Regroup.
        demolitionWins:
          type: boolean
          description: Whether destroying all the enemy's structures wins.
        structures:
          $ref: "#/components/schemas/ZeoGenesisStructurePlacing"
        structureLimit:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 8
            - type: "null"
          description: How many of its structures a force may place.
        protocolPermission:
          type: boolean
          description: Whether a die may deny the use of protocol weapons.
        regroupQuota:
          anyOf:
            - type: integer
              minimum: 0
              maximum: 50
            - type: "null"
          description: The Regroups that a side may take before it plays out.
        regroupLimit:
          type: integer
          minimum: 1
          maximum: 50
          description: "HOUSE: the Regroup of one side at which the game is decided."
        frontArc:
          type: integer
          minimum: 2
          maximum: 270
          multipleOf: 2
          description: "HOUSE: the width of the front arc, in degrees."
        elevation:
          type: number
          minimum: 0.1
          maximum: 12
          description: "HOUSE: the inches that count as a higher elevation."
        siteWidth:
          default: 2
          type: number
          minimum: 0
          maximum: 36
          description: "HOUSE: the width of an objective's site."
        secureWithin:
          type: number
          minimum: 0
          maximum: 36
          description: "HOUSE: how near the edge of an objective's site a figure must be to secure it."
        contestWithin:
          type: number
          minimum: 0
          maximum: 36
          description: "HOUSE: how near it an enemy must be to prevent that."
        burnUpTo:
          type: integer
          minimum: 0
          maximum: 10
          description: "HOUSE: the highest face on which Burn costs a Defense."
        fallShockUpTo:
          type: integer
          minimum: 0
          maximum: 10
          description: "HOUSE: the highest face on which a fall gives Shock."
        focusDamage:
          type: integer
          minimum: 0
          maximum: 5
          description: "HOUSE: what Focus adds to Damage."
      required:
        - firstPlayer
        - deployment
        - deploymentGap
        - useCohesion
        - useImpetus
        - useObjectives
        - objectivesToWin
        - fortifiedToWin
        - demolitionWins
        - structures
        - structureLimit
        - protocolPermission
        - regroupQuota
        - regroupLimit
        - frontArc
        - elevation
        - siteWidth
        - secureWithin
        - contestWithin
        - burnUpTo
        - fallShockUpTo
        - focusDamage
      description: How a scenario is played and won.
    ZeoGenesisOverload:
      type: string
      enum:
        - INHIBIT
        - SHOCK
        - BURN
      description: A System Overload token.
    ZeoGenesisOverloadClearedEvent:
      type: object
      properties:
        type:
          type: string
          const: overloadCleared
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        overload:
          $ref: "#/components/schemas/ZeoGenesisOverload"
      required:
        - type
        - text
        - figure
        - overload
      description: A figure shed the oldest System Overload of one kind, or an Engineer cleared it.
    ZeoGenesisOverloadGainedEvent:
      type: object
      properties:
        type:
          type: string
          const: overloadGained
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        overload:
          $ref: "#/components/schemas/ZeoGenesisOverload"
      required:
        - type
        - text
        - figure
        - overload
      description: A figure took a System Overload token.
    ZeoGenesisPermissionSettledEvent:
      type: object
      properties:
        type:
          type: string
          const: permissionSettled
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        denied:
          type: boolean
          description: Whether they are denied now.
      required:
        - type
        - text
        - denied
      description: A die granted or denied the use of protocol weapons.
    ZeoGenesisPointSpentEvent:
      type: object
      properties:
        type:
          type: string
          const: pointSpent
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        spend:
          $ref: "#/components/schemas/ZeoGenesisSpend"
      required:
        - type
        - text
        - figure
        - spend
      description: A token or an Impetus point was spent on a figure, or Malware took its token.
    ZeoGenesisProfile:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: What a figure calls it.
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: For people.
        faction:
          $ref: "#/components/schemas/ZeoGenesisFaction"
        modelType:
          $ref: "#/components/schemas/ZeoGenesisModelType"
        drone:
          type: boolean
          description: Whether a Drone Controller can command it.
        speed:
          type: integer
          minimum: 0
          maximum: 12
          description: Inches in one move.
        target:
          type: integer
          minimum: 0
          maximum: 10
          description: What an attack die must show to hit it.
        armor:
          type: integer
          minimum: 0
          maximum: 10
          description: Its Armor dice.
        melee:
          type: integer
          minimum: 0
          maximum: 10
          description: Its dice in melee.
        defenses:
          type: integer
          minimum: 0
          maximum: 10
          description: The losses that it survives.
        activations:
          type: integer
          minimum: 0
          maximum: 4
          description: Its Activation tokens.
        impetus:
          type: integer
          minimum: 0
          maximum: 4
          description: What it adds to its force's Impetus.
        cohesion:
          type: integer
          minimum: 0
          maximum: 10
          description: What it adds to its force's Cohesion.
        base:
          type: number
          minimum: 0.5
          maximum: 4
          description: The width of its base, in inches.
        height:
          type: number
          minimum: 0.5
          maximum: 8
          description: In inches.
        arsenal:
          maxItems: 8
          type: array
          items:
            type: string
            maxLength: 64
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The ids of its weapons.
        skills:
          maxItems: 13
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisSkill"
          description: Its skills.
        facility:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisFacility"
            - type: "null"
          description: What a structure does.
        deployable:
          type: boolean
          description: Whether a structure is Deployable, and not Static.
        damageRating:
          type: integer
          minimum: 0
          maximum: 30
          description: A structure's Damage Rating.
      required:
        - id
        - name
        - faction
        - modelType
        - drone
        - speed
        - target
        - armor
        - melee
        - defenses
        - activations
        - impetus
        - cohesion
        - base
        - height
        - arsenal
        - skills
        - facility
        - deployable
        - damageRating
      description: The stats of a model.
    ZeoGenesisRankerReturnedEvent:
      type: object
      properties:
        type:
          type: string
          const: rankerReturned
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A removed Ranker came back, and waits off the table.
    ZeoGenesisReactAction:
      type: object
      properties:
        type:
          type: string
          const: react
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        reaction:
          $ref: "#/components/schemas/ZeoGenesisReaction"
        spend:
          $ref: "#/components/schemas/ZeoGenesisSpend"
        weapon:
          description: For COUNTERFIRE and COUNTERATTACK.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/Point"
        to:
          $ref: "#/components/schemas/Point"
          description: The destination, reached by the shortest legal path. Give this or `path`.
        facing:
          description: "After a DODGE, PARRY or EVADE. Left out: towards the enemy."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
        - reaction
        - spend
      description: Answers an enemy's attack, or its move into base contact.
    ZeoGenesisReactActionInput:
      type: object
      properties:
        type:
          type: string
          const: react
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        reaction:
          $ref: "#/components/schemas/ZeoGenesisReaction"
        spend:
          $ref: "#/components/schemas/ZeoGenesisSpend"
        weapon:
          description: For COUNTERFIRE and COUNTERATTACK.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        path:
          description: Waypoints for the centre of the base, ending with the destination. Give this or `to`.
          minItems: 1
          maxItems: 256
          type: array
          items:
            $ref: "#/components/schemas/PointInput"
        to:
          $ref: "#/components/schemas/PointInput"
          description: The destination, reached by the shortest legal path. Give this or `path`.
        facing:
          description: "After a DODGE, PARRY or EVADE. Left out: towards the enemy."
          type: integer
          minimum: 0
          maximum: 359
          multipleOf: 1
      required:
        - type
        - figure
        - reaction
        - spend
      additionalProperties: false
      description: Answers an enemy's attack, or its move into base contact.
    ZeoGenesisReaction:
      type: string
      enum:
        - DODGE
        - COUNTERFIRE
        - HUNKER_DOWN
        - BRACE
        - COUNTERATTACK
        - PARRY
        - EVADE
      description: An answer to an enemy's action.
    ZeoGenesisReactionDeclaredEvent:
      type: object
      properties:
        type:
          type: string
          const: reactionDeclared
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        answer:
          $ref: "#/components/schemas/ZeoGenesisAnswer"
      required:
        - type
        - text
        - figure
        - answer
      description: A figure reacted.
    ZeoGenesisReactionDeclinedEvent:
      type: object
      properties:
        type:
          type: string
          const: reactionDeclined
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: A figure that could have reacted did not.
    ZeoGenesisRegroupAction:
      type: object
      properties:
        type:
          type: string
          const: regroup
          description: The action's type.
      required:
        - type
      description: Spends the turn on getting every token back. It is forced, and allowed, only when none is left.
    ZeoGenesisRegroupActionInput:
      type: object
      properties:
        type:
          type: string
          const: regroup
          description: The action's type.
      required:
        - type
      additionalProperties: false
      description: Spends the turn on getting every token back. It is forced, and allowed, only when none is left.
    ZeoGenesisRegroupEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: regroupEnded
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: A regrouping side had nothing more to call in, or declined to.
    ZeoGenesisReinforceAction:
      type: object
      properties:
        type:
          type: string
          const: reinforce
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      description: Brings a removed Ranker back during a Regroup. It comes on to the table when it activates.
    ZeoGenesisReinforceActionInput:
      type: object
      properties:
        type:
          type: string
          const: reinforce
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      additionalProperties: false
      description: Brings a removed Ranker back during a Regroup. It comes on to the table when it activates.
    ZeoGenesisRepair:
      type: string
      enum:
        - DEFENSE
        - INHIBIT
        - SHOCK
        - BURN
      description: What an Engineer tries to put right.
    ZeoGenesisRepairAction:
      type: object
      properties:
        type:
          type: string
          const: repair
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: Itself, or a friendly Zeoform in base contact.
        token:
          $ref: "#/components/schemas/ZeoGenesisRepair"
        instead:
          $ref: "#/components/schemas/ZeoGenesisActionKind"
          description: The action that it gives up.
      required:
        - type
        - figure
        - target
        - token
        - instead
      description: An Engineer gives up one action to try to restore a Defense or clear a System Overload.
    ZeoGenesisRepairActionInput:
      type: object
      properties:
        type:
          type: string
          const: repair
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        target:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: Itself, or a friendly Zeoform in base contact.
        token:
          $ref: "#/components/schemas/ZeoGenesisRepair"
        instead:
          $ref: "#/components/schemas/ZeoGenesisActionKind"
          description: The action that it gives up.
      required:
        - type
        - figure
        - target
        - token
        - instead
      additionalProperties: false
      description: An Engineer gives up one action to try to restore a Defense or clear a System Overload.
    ZeoGenesisReroll:
      type: string
      enum:
        - MISSES
        - COMBAT_DIE
      description: What a Zeo Hunter rolls again.
    ZeoGenesisRerollAction:
      type: object
      properties:
        type:
          type: string
          const: reroll
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        dice:
          $ref: "#/components/schemas/ZeoGenesisReroll"
      required:
        - type
        - figure
        - dice
      description: A Zeo Hunter rolls its misses, or its Combat Die, again.
    ZeoGenesisRerollActionInput:
      type: object
      properties:
        type:
          type: string
          const: reroll
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        dice:
          $ref: "#/components/schemas/ZeoGenesisReroll"
      required:
        - type
        - figure
        - dice
      additionalProperties: false
      description: A Zeo Hunter rolls its misses, or its Combat Die, again.
    ZeoGenesisRerollOfferedEvent:
      type: object
      properties:
        type:
          type: string
          const: rerollOffered
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        hitsScored:
          type: integer
          description: The hits scored.
        combatFace:
          type: integer
          description: What the Combat Die shows.
      required:
        - type
        - text
        - figure
        - hitsScored
        - combatFace
      description: A Zeo Hunter has rolled, and must choose what to roll again.
    ZeoGenesisShootAction:
      type: object
      properties:
        type:
          type: string
          const: shoot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: One of its weapons, or one kind of round.
        target:
          description: An enemy model. Give this or `point`.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        point:
          $ref: "#/components/schemas/Point"
          description: For a Blast weapon, its centre. Give this or `target`.
      required:
        - type
        - figure
        - weapon
      description: "Turns and shoots: Aimed Fire in that mode, and otherwise a snapshot."
    ZeoGenesisShootActionInput:
      type: object
      properties:
        type:
          type: string
          const: shoot
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
        weapon:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: One of its weapons, or one kind of round.
        target:
          description: An enemy model. Give this or `point`.
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
        point:
          $ref: "#/components/schemas/PointInput"
          description: For a Blast weapon, its centre. Give this or `target`.
      required:
        - type
        - figure
        - weapon
      additionalProperties: false
      description: "Turns and shoots: Aimed Fire in that mode, and otherwise a snapshot."
    ZeoGenesisSkill:
      type: string
      enum:
        - TEAM_LEADER
        - TEAM_PLAYER
        - RANKER
        - AMMO_HAULER
        - ENGINEER
        - BODYGUARD
        - SUPPORT_KILLER
        - ZEO_HUNTER
        - DRONE_CONTROLLER
        - HACKER
        - FLOATER
        - WARPER
        - TACTICIAN
      description: A skill. All that the sheet says of TACTICIAN is that it doubles a Data Relay.
    ZeoGenesisSpend:
      type: string
      enum:
        - TOKEN
        - IMPETUS
      description: "How a figure pays to activate or react: with its own token, or with a point of its force's Impetus."
    ZeoGenesisStage:
      type: string
      enum:
        - EDGES
        - DEPLOYMENT
        - BATTLE
      description: How far a game has come.
    ZeoGenesisState:
      type: object
      properties:
        ruleset:
          type: string
          description: The ruleset that this is a state of.
        summary:
          type: string
          description: Where the game stands, in one line for people.
        board:
          $ref: "#/components/schemas/TableBoard"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisFigure"
          description: Every model, structures included.
        out:
          description: The seats that are out, if the game went on without them.
          type: array
          items:
            type: string
        stage:
          $ref: "#/components/schemas/ZeoGenesisStage"
        firstPlayer:
          type: string
          description: The seat that deploys and goes first.
        turnOf:
          type: string
          description: The seat whose turn it is, though the other may be the one to answer.
        turnSpent:
          type: boolean
          description: Whether it has activated or regrouped in this turn.
        protocolDenied:
          type: boolean
          description: Whether protocol weapons are denied.
        forces:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisForce"
          description: The two sides.
        followers:
          type: array
          items:
            type: string
          description: The Team Players and drones that may still activate in this turn.
        objectiveMarkers:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisObjective"
          description: The objectives.
        currentActivation:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisActivation"
            - type: "null"
        frames:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisFrame"
          description: What is under way. The last runs first.
        modelProfiles:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisProfile"
          description: The stats of every kind of model.
        weaponProfiles:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisWeapon"
          description: The stats of every weapon.
        activationModes:
          default:
            - mode: RUN_AND_GUN
              moves: 2
              shots: 1
              melees: 0
            - mode: AIMED_FIRE
              moves: 0
              shots: 1
              melees: 0
            - mode: CHARGE
              moves: 2
              shots: 1
              melees: 1
            - mode: FIGHT
              moves: 2
              shots: 0
              melees: 1
          description: The actions of every activation mode.
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisModeActions"
        lastingReactions:
          default:
            - HUNKER_DOWN
            - BRACE
            - EVADE
          description: The reactions that last for the rest of an activation.
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisReaction"
        scenarioOptions:
          $ref: "#/components/schemas/ZeoGenesisOptions"
        campaign:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisCampaign"
            - type: "null"
      required:
        - ruleset
        - summary
        - board
        - figures
        - stage
        - firstPlayer
        - turnOf
        - turnSpent
        - protocolDenied
        - forces
        - followers
        - objectiveMarkers
        - currentActivation
        - frames
        - modelProfiles
        - weaponProfiles
        - activationModes
        - lastingReactions
        - scenarioOptions
        - campaign
      description: A game of Zeo Genesis. Nothing in it is secret.
    ZeoGenesisStep:
      type: string
      enum:
        - ATTACK
        - APPROACH
        - STRIKE
        - REROLL
        - LOSS
        - KNOCKBACK
        - EVADE
        - CALL_IN
      description: What a frame is waiting to do.
    ZeoGenesisStoodFastEvent:
      type: object
      properties:
        type:
          type: string
          const: stoodFast
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
      required:
        - type
        - text
        - figure
      description: "A figure went no further: Counterfire stopped it, a push could not shift it, or it made no move after an Evade."
    ZeoGenesisStrike:
      type: object
      properties:
        figure:
          type: string
          description: The attacker.
        target:
          type: string
          description: The model attacked.
        from:
          $ref: "#/components/schemas/Position"
          description: Where the attacker stood.
        dice:
          type: integer
          description: The attack dice.
        needed:
          type: integer
          description: The modified Target number.
        modifiers:
          type: array
          items:
            $ref: "#/components/schemas/Modifier"
          description: What changed the Target number.
        armor:
          type: integer
          description: The Armor dice.
        armorModifiers:
          type: array
          items:
            $ref: "#/components/schemas/Modifier"
          description: What changed the number of Armor dice.
        damage:
          type: integer
          description: What an Armor die must show.
        overload:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisOverload"
            - type: "null"
          description: What a hit that is not saved also gives.
      required:
        - figure
        - target
        - from
        - dice
        - needed
        - modifiers
        - armor
        - armorModifiers
        - damage
        - overload
      description: One attack on one model, with its numbers fixed before any simultaneous attack is rolled.
    ZeoGenesisStrikeResolvedEvent:
      type: object
      properties:
        type:
          type: string
          const: strikeResolved
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        target:
          type: string
          description: The model attacked.
        hitsScored:
          type: integer
          description: The hits scored.
        saves:
          type: integer
          description: The Armor dice that succeeded.
        combatResult:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisCombatResult"
            - type: "null"
          description: Null if the Combat Die does not count.
        losses:
          type: integer
          description: The Defenses that it takes, from 0 to 2. For a structure, 1 destroys it.
        knockback:
          type: boolean
          description: Whether the target is to be pushed.
        demolition:
          description: True for an attack on a structure, which scores a hit only by destroying it.
          type: boolean
      required:
        - type
        - text
        - figure
        - target
        - hitsScored
        - saves
        - combatResult
        - losses
        - knockback
      description: All the dice of one attack on one model were rolled. What they do follows.
    ZeoGenesisStrikesAimedEvent:
      type: object
      properties:
        type:
          type: string
          const: strikesAimed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        strikes:
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisStrike"
          description: One for each attacker and each model that it attacks.
      required:
        - type
        - text
        - strikes
      description: The numbers of some simultaneous attacks were fixed. They are rolled in this order.
    ZeoGenesisStructurePlacing:
      type: string
      enum:
        - AS_LISTED
        - ALL_DEPLOYABLE
        - ALL_STATIC
      description: When structures are placed.
    ZeoGenesisTakeLossAction:
      type: object
      properties:
        type:
          type: string
          const: takeLoss
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      description: A Bodyguard loses a Defense in place of a friend in base contact.
    ZeoGenesisTakeLossActionInput:
      type: object
      properties:
        type:
          type: string
          const: takeLoss
          description: The action's type.
        figure:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: The figure that acts.
      required:
        - type
        - figure
      additionalProperties: false
      description: A Bodyguard loses a Defense in place of a friend in base contact.
    ZeoGenesisTrait:
      type: string
      enum:
        - SEEKER
        - SATURATE
        - FOCUS
        - SNAPSHOT_ONLY
      description: A weapon's special rule.
    ZeoGenesisTurnPassedEvent:
      type: object
      properties:
        type:
          type: string
          const: turnPassed
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        seat:
          type: string
          description: The seat.
      required:
        - type
        - text
        - seat
      description: A side's turn began. The first of these ends deployment.
    ZeoGenesisWeapon:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          description: What actions call it.
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: For people.
        roundOf:
          anyOf:
            - type: string
              maxLength: 64
              pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            - type: "null"
          description: For a kind of round, the weapon that fires it.
        use:
          $ref: "#/components/schemas/ZeoGenesisWeaponUse"
        attacks:
          type: integer
          minimum: 0
          maximum: 12
          description: Its dice. A melee weapon adds them to its bearer's Melee.
        damage:
          type: integer
          minimum: 1
          maximum: 12
          description: What an Armor die must show.
        damageType:
          $ref: "#/components/schemas/ZeoGenesisDamageType"
        range:
          type: number
          minimum: 0
          maximum: 100
          description: Its Snapshot Range.
        minimumRange:
          type: number
          minimum: 0
          maximum: 100
          description: For a protocol weapon, how far off its marker must be.
        aim:
          type: integer
          minimum: 0
          maximum: 5
          description: What Aimed Fire takes off the Target number.
        pierce:
          type: integer
          minimum: 0
          maximum: 5
          description: The Armor dice that it takes away.
        blast:
          type: number
          minimum: 0
          maximum: 12
          description: The radius of its Blast, or 0.
        overload:
          anyOf:
            - $ref: "#/components/schemas/ZeoGenesisOverload"
            - type: "null"
          description: The System Overload that it gives.
        frontArmor:
          type: integer
          minimum: 0
          maximum: 5
          description: What it adds to its bearer's Armor, from the front.
        traits:
          maxItems: 4
          type: array
          items:
            $ref: "#/components/schemas/ZeoGenesisTrait"
          description: Its other special rules.
      required:
        - id
        - name
        - roundOf
        - use
        - attacks
        - damage
        - damageType
        - range
        - minimumRange
        - aim
        - pierce
        - blast
        - overload
        - frontArmor
        - traits
      description: A weapon's stat line.
    ZeoGenesisWeaponDeclaredEvent:
      type: object
      properties:
        type:
          type: string
          const: weaponDeclared
          description: The event's type.
        ruleset:
          description: The ruleset whose own type it is. The types that every game has go without.
          type: string
        text:
          type: string
          description: What happened, in one line for people.
        figure:
          type: string
          description: The figure.
        weapon:
          type: string
          description: The weapon.
        manner:
          $ref: "#/components/schemas/ZeoGenesisAttackManner"
        point:
          $ref: "#/components/schemas/Position"
          description: Where it is aimed.
        figures:
          type: array
          items:
            type: string
          description: The models that it affects, on either side.
      required:
        - type
        - text
        - figure
        - weapon
        - manner
        - point
        - figures
      description: The active figure declared an attack. Reactions come next, and then the dice.
    ZeoGenesisWeaponUse:
      type: string
      enum:
        - MELEE
        - RANGED
        - PROTOCOL
      description: A kind of weapon.
