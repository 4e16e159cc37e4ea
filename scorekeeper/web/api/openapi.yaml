openapi: 3.1.0
info:
  title: Kanasta scorekeeper
  version: "1"
  description: Matches and hands of one group. Points are exact multiples of a quarter.
servers:
  - url: /api/v1
security:
  - key: []

paths:
  /groups:
    post:
      operationId: createGroup
      summary: Start a group
      description: >-
        A server with no proxy that already has a group needs a member's key from any caller but
        its own computer.
      security: [{}, { key: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                name: { type: string, maxLength: 80 }
      responses:
        "201":
          description: The group's two keys
          content:
            application/json:
              schema:
                type: object
                required: [key, watch_key]
                additionalProperties: false
                properties:
                  key: { type: string }
                  watch_key: { type: string }
        "403": { $ref: "#/components/responses/Forbidden" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /matches:
    get:
      operationId: listMatches
      summary: The group's matches, newest first, 50 at a time
      parameters:
        - { name: before, in: query, description: Set in `next`, schema: { $ref: "#/components/schemas/Id" } }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [matches, next]
                additionalProperties: false
                properties:
                  matches: { type: array, items: { $ref: "#/components/schemas/Summary" } }
                  next: { type: [string, "null"], description: The URL of the next page }
        "401": &unknown_key { $ref: "#/components/responses/UnknownKey" }
        "404": &not_found { $ref: "#/components/responses/NotFound" }
        "422": &refused { $ref: "#/components/responses/Refused" }
        "429": &rate_limited { $ref: "#/components/responses/RateLimited" }
        "503": &unavailable { $ref: "#/components/responses/Unavailable" }
    post:
      operationId: createMatch
      summary: Start a match under the group's house rules, which `rules` overrides
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Match" }
            example: { id: friday-1, players: [Ali, Ayşe] }
      responses:
        "200": &unchanged { $ref: "#/components/responses/Match", description: Known already; nothing changed }
        "201": &match { $ref: "#/components/responses/Match" }
        "401": *unknown_key
        "403": &forbidden { $ref: "#/components/responses/Forbidden" }
        "413": &too_large { $ref: "#/components/responses/TooLarge" }
        "422": *refused
        "429": *rate_limited
        "503": *unavailable

  /matches/{match_id}:
    parameters:
      - &match_id { name: match_id, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
    get:
      operationId: getMatch
      summary: One match with its standing
      parameters:
        - { name: If-None-Match, in: header, schema: { type: string } }
      responses:
        "200": *match
        "304": { description: The ETag is still the one given }
        "401": *unknown_key
        "404": *not_found
        "429": *rate_limited
        "503": *unavailable
    delete:
      operationId: deleteMatch
      summary: Delete a match. The pages can restore it
      parameters:
        - &if_match { name: If-Match, in: header, required: true, description: The match's ETag, schema: { type: string } }
      responses:
        "204": { description: Deleted }
        "401": *unknown_key
        "403": *forbidden
        "404": *not_found
        "412": &stale { $ref: "#/components/responses/Stale" }
        "428": &no_revision { $ref: "#/components/responses/NoRevision" }
        "429": *rate_limited
        "503": *unavailable

  /matches/{match_id}/hands:
    parameters: [*match_id]
    post:
      operationId: addHand
      summary: Add a hand. Safe to retry when it has an id
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sides]
              additionalProperties: false
              properties:
                id: &id { $ref: "#/components/schemas/Id" }
                dealer: &name { $ref: "#/components/schemas/Name" }
                trump: &trump { $ref: "#/components/schemas/Trump" }
                played_by: &played_by { $ref: "#/components/schemas/PlayedBy" }
                sides: &sides { type: array, minItems: 2, maxItems: 3, items: { $ref: "#/components/schemas/Side" } }
                after:
                  description: The last hand that the client has seen, or null for none. Left out, the hand goes last
                  oneOf: [*id, { type: "null" }]
                before:
                  description: Instead of `after`. The hand stands just before this one, in a finished match too
                  allOf: [*id]
      responses:
        "200": *unchanged
        "201": *match
        "401": *unknown_key
        "403": *forbidden
        "404": *not_found
        "409": { $ref: "#/components/responses/Conflict" }
        "413": *too_large
        "422": *refused
        "429": *rate_limited
        "503": *unavailable

  /matches/{match_id}/hands/{hand_id}:
    parameters:
      - *match_id
      - { name: hand_id, in: path, required: true, schema: *id }
      - *if_match
    put:
      operationId: correctHand
      summary: Replace a hand, keeping what it said before
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Hand" }
      responses: &hand_changed
        "200": *match
        "401": *unknown_key
        "403": *forbidden
        "404": *not_found
        "412": *stale
        "413": *too_large
        "422": *refused
        "428": *no_revision
        "429": *rate_limited
        "503": *unavailable
    delete:
      operationId: deleteHand
      summary: Delete a hand. Later hands move up
      responses: *hand_changed

  /league:
    get:
      operationId: getLeague
      summary: Everyone with a finished match, ranked by strength, best first
      parameters: &days
        - { name: from, in: query, description: "The first day, from 06:00 by the players' clock", schema: { type: string, format: date } }
        - { name: to, in: query, description: "The last day, included until 06:00 on the next", schema: { type: string, format: date } }
      responses:
        "200":
          description: The league table
          content:
            application/json:
              schema:
                type: object
                required: [league]
                additionalProperties: false
                properties:
                  league:
                    type: array
                    items:
                      type: object
                      required: [rank, player, played, won, points, strength]
                      additionalProperties: false
                      properties:
                        rank: { type: integer, minimum: 1, description: Equals share a rank }
                        player: { type: string }
                        played: { type: integer, minimum: 1 }
                        won: { type: integer, minimum: 0 }
                        points: { type: integer, minimum: 0, description: "A win is 1, and 2 when somebody went rubik" }
                        strength: { type: number, description: "To one decimal. Luck alone gives 50" }
        "401": *unknown_key
        "422": *refused
        "429": *rate_limited
        "503": *unavailable

  /records:
    get:
      operationId: getRecords
      summary: The group's records, its partnerships and its rivalries
      parameters: *days
      responses:
        "200":
          description: The earliest of equals holds a record
          content:
            application/json:
              schema:
                type: object
                required: [biggest_hand, comeback, winning_streak, losing_streak, partners, head_to_head]
                additionalProperties: false
                properties:
                  biggest_hand: &feat
                    type: [object, "null"]
                    required: [players, value, match]
                    additionalProperties: false
                    properties:
                      players: { type: array, minItems: 1, items: { type: string } }
                      value: { type: number, description: "Points, or for a streak, two matches or more" }
                      match: *id
                  comeback: *feat
                  winning_streak: *feat
                  losing_streak: *feat
                  partners:
                    type: array
                    description: Ranked by strength, best first
                    items:
                      type: object
                      required: [rank, players, played, won, points, strength]
                      additionalProperties: false
                      properties:
                        rank: { type: integer, minimum: 1 }
                        players: &two_names { type: array, minItems: 2, maxItems: 2, items: { type: string } }
                        played: { type: integer, minimum: 1 }
                        won: { type: integer, minimum: 0 }
                        points: { type: integer, minimum: 0 }
                        strength: { type: number }
                  head_to_head:
                    type: array
                    description: Each two opponents once, the one who leads first; the most played come first
                    items:
                      type: object
                      required: [players, played, won, lost]
                      additionalProperties: false
                      properties:
                        players: *two_names
                        played: { type: integer, minimum: 1, description: "With three players, neither may have won" }
                        won: { type: integer, minimum: 0, description: By the first player }
                        lost: { type: integer, minimum: 0, description: Won by the second }
        "401": *unknown_key
        "422": *refused
        "429": *rate_limited
        "503": *unavailable

  /export:
    get:
      operationId: exportGroup
      summary: The whole group, with no key in it
      responses:
        "200":
          description: A group export
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Group" }
        "401": *unknown_key
        "403": *forbidden
        "429": *rate_limited
        "503": *unavailable

  /import:
    post:
      operationId: importGroup
      summary: Add a group export or one match file, all or nothing
      parameters:
        - { name: update, in: query, description: "Also bring the matches that differ up to date, and take newer names and house rules", schema: { type: boolean } }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf: [{ $ref: "#/components/schemas/Group" }, { $ref: "#/components/schemas/Match" }]
      responses:
        "200":
          description: The ids that were added, and those that were here already
          content:
            application/json:
              schema:
                type: object
                required: [added, skipped, differs]
                additionalProperties: false
                properties:
                  added: { type: array, items: *id }
                  skipped: { type: array, items: *id }
                  differs: { type: array, items: *id, description: The skipped for which the file has something that the group lacks }
                  mismatched: { type: array, items: *id, description: Those that differ and cannot be the same match; left out when empty }
                  updated: { type: array, items: *id, description: Only with `update` }
                  renamed:
                    type: array
                    description: Only with `update`; the players who were renamed or merged
                    items:
                      type: object
                      required: [from, to]
                      additionalProperties: false
                      properties: { from: { type: string }, to: { type: string } }
        "401": *unknown_key
        "403": *forbidden
        "412": { $ref: "#/components/responses/Stale", description: "`stale`: the group kept changing; send it again" }
        "413": *too_large
        "422": *refused
        "429": *rate_limited
        "503": *unavailable

components:
  securitySchemes:
    key: { type: http, scheme: bearer, description: The group's key or its watch key }

  responses:
    Match:
      description: The match as it now stands
      headers:
        ETag: { required: true, description: Changes with the match and with its players' names, schema: { type: string } }
      content:
        application/json:
          schema:
            type: object
            required: [id, match, standing]
            additionalProperties: false
            properties:
              id: *id
              match: { $ref: "#/components/schemas/Match" }
              standing: { $ref: "#/components/schemas/Standing" }
    UnknownKey:
      description: "`unknown_key`: the key is missing or opens no group"
      content: &problem
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Forbidden: { description: "`watch_only`, or `groups_closed`", content: *problem }
    NotFound: { description: "`not_found`: unknown, deleted, or another group's", content: *problem }
    Conflict: { description: "`hand_taken`, `finished`, or `match_deleted`", content: *problem }
    Stale: { description: "`stale`: the match has changed since that ETag", content: *problem }
    TooLarge: { description: "`too_large`: past a stated limit", content: *problem }
    Refused: { description: The input contradicts itself or the format, content: *problem }
    NoRevision: { description: "`revision_required`", content: *problem }
    RateLimited: { description: "`rate_limited`: too many new groups or wrong keys", content: *problem }
    Unavailable: { description: "`storage_unavailable`: try again", content: *problem }

  schemas:
    Id: { type: string, pattern: "^[A-Za-z0-9_-]{1,64}$" }
    Name: { type: string, minLength: 1, maxLength: 40 }
    Names: { type: array, maxItems: 4, items: *name }
    Trump: { type: string, description: Never a two or a joker, examples: [3D, 10H] }
    Count: { type: integer, minimum: 0, maximum: 15 }
    CardPoints: { type: number, minimum: 0, maximum: 91, multipleOf: 0.5 }
    PointsByName: { type: object, additionalProperties: { type: number, multipleOf: 0.25 } }

    PlayedBy:
      type: object
      description: By a seat's present holder, who played that seat in this hand
      additionalProperties: *name
    Place: { type: array, minItems: 1, items: { type: integer }, description: Compared number by number }
    Edits: { type: object, additionalProperties: { type: integer, minimum: 0 }, description: How often each detail was edited }

    Side:
      type: object
      description: Figures, each zero or false when left out; or `score` alone
      required: [players]
      additionalProperties: false
      properties:
        players: &names { $ref: "#/components/schemas/Names" }
        clean: &count { $ref: "#/components/schemas/Count" }
        dirty: *count
        clean_trump: *count
        dirty_trump: *count
        clean_twos: *count
        dirty_twos: *count
        fiys_played: *count
        fiys_unplayed: *count
        went_out: { type: boolean }
        never_opened: { type: boolean }
        table: { $ref: "#/components/schemas/CardPoints" }
        hand: { $ref: "#/components/schemas/CardPoints" }
        score: { type: number, minimum: -9999, maximum: 9999, multipleOf: 0.25 }

    Hand:
      type: object
      required: [sides]
      additionalProperties: false
      properties: { id: *id, dealer: *name, trump: *trump, played_by: *played_by, sides: *sides }

    Rules:
      type: object
      additionalProperties: false
      properties:
        target: { type: number, minimum: 1, maximum: 9999, multipleOf: 0.5 }
        rubik_line: &line { type: number, minimum: 0, maximum: 9999, multipleOf: 0.5 }
        opening: { $ref: "#/components/schemas/CardPoints" }
        raised_opening: { $ref: "#/components/schemas/CardPoints" }
        raised_above: *line
        clean: &bonus { type: number, minimum: 0, maximum: 1000, multipleOf: 0.5 }
        dirty: *bonus
        clean_twos: *bonus
        dirty_twos: *bonus
        trump_factor: { type: integer, minimum: 1, maximum: 10 }
        going_out: *bonus
        fiy: *bonus
        never_opened: { type: number, minimum: -1000, maximum: 0, multipleOf: 0.5 }
        pair_rounding: { enum: [exact, half, whole] }
        raised_stays:
          type: boolean
          description: A total that has once been above `raised_above` keeps the raised opening. Written only when true.

    Match:
      type: object
      required: [players]
      additionalProperties: false
      properties: &match_fields
        format: { const: kanasta-match/1 }
        id: *id
        started: { type: string, format: date-time }
        note: { type: string, maxLength: 2000 }
        players: { type: array, minItems: 2, maxItems: 4, items: *name }
        first_dealer: *name
        start: &points { $ref: "#/components/schemas/PointsByName" }
        result: { $ref: "#/components/schemas/PointsByName", description: "A past match's final totals, in place of `hands` and `start`" }
        rules: { $ref: "#/components/schemas/Rules" }
        hands: { type: array, maxItems: 500, items: { $ref: "#/components/schemas/Hand" } }

    ArchivedMatch:
      type: object
      description: A match file with one more field, `history`
      required: [players]
      properties: *match_fields
      propertyNames: { enum: [format, id, started, note, players, first_dealer, start, result, rules, hands, history] }
      additionalProperties:
        type: object
        additionalProperties: false
        properties:
          abandoned: { type: boolean }
          next_dealer: *name
          next_trump: *trump
          rematch: *id
          seated_as: { type: array, items: *id, description: The merged ids under which its players were seated }
          deletion_saw: { type: array, items: *id, description: The hands that a deletion covers; left out when it covers all }
          sitting_out: { type: array, maxItems: 12, items: *name, description: Who sat out the round that the match was started in }
          departed: { type: array, maxItems: 12, items: *name, description: Who had left the evening when that round was started }
          turned: { type: boolean, description: The seating was reversed an odd number of times }
          edits: &edits { $ref: "#/components/schemas/Edits" }
          stints:
            type: array
            items:
              type: object
              required: [seat, until, name]
              properties:
                seat: *name
                until: &place { $ref: "#/components/schemas/Place" }
                name: *name
          hands:
            type: object
            description: By hand id, what merging needs and the rest does not imply
            additionalProperties:
              type: object
              additionalProperties: false
              properties:
                place: *place
                state: { enum: [live, displaced, deleted] }
                twins: { type: array, items: *id }
                replacements: { type: integer, minimum: 0 }
                edits: *edits
          deleted_hands:
            type: array
            items:
              type: object
              required: [position, hand]
              properties:
                position: { type: integer, minimum: 0, description: Among all hands; counted from 0 }
                hand: { $ref: "#/components/schemas/Hand" }
          corrections:
            type: object
            description: By hand id, oldest first
            additionalProperties:
              type: array
              items:
                type: object
                required: [before]
                properties:
                  at: { type: string, format: date-time, description: Left out for figures that lost to another phone's }
                  edits: { type: integer, minimum: 0 }
                  before: { $ref: "#/components/schemas/Hand" }

    Group:
      type: object
      required: [format, matches]
      additionalProperties: false
      properties:
        format: { const: kanasta-group/1 }
        name: { type: string, maxLength: 80 }
        rules: { $ref: "#/components/schemas/Rules" }
        players: { type: array, items: *name }
        short_names: { type: object, additionalProperties: { type: string, maxLength: 12 } }
        history:
          type: object
          additionalProperties: false
          properties:
            named: { type: boolean, description: Whether the group's name was chosen }
            former_names: { type: object, additionalProperties: { type: array, items: *name } }
            ids: { type: object, additionalProperties: *id, description: Each player's id }
            people:
              type: array
              description: Those of whom the other fields do not say everything
              items:
                type: object
                required: [id, name]
                additionalProperties: false
                properties:
                  id: *id
                  name: *name
                  short: { type: string, maxLength: 12 }
                  former: { type: array, items: *name }
                  edits: *edits
            aliases:
              type: array
              description: Pairs of ids that were merged into one player
              items:
                type: object
                required: [ids, edits]
                additionalProperties: false
                properties:
                  ids: { type: array, items: *id, minItems: 2, maxItems: 2 }
                  edits: { type: integer, minimum: 0 }
            edits: *edits
        matches: &archived { type: array, items: { $ref: "#/components/schemas/ArchivedMatch" } }
        deleted_matches: *archived

    Standing:
      type: object
      required: [hands, totals, opening, finished, winners, rubik]
      additionalProperties: false
      properties:
        hands:
          type: array
          items:
            type: object
            required: [scores, counted, queries]
            additionalProperties: false
            properties:
              scores: *points
              counted: { type: boolean }
              queries:
                type: array
                items:
                  enum: [below_opening, out_before_fiys, out_holding_cards, out_without_canasta,
                    over_pack, solo_without_fiy, table_too_low, too_many_canastas]
        totals: *points
        opening: *points
        finished: { type: boolean }
        winners: *names
        rubik: *names

    Summary:
      type: object
      required: [id, started, players, totals, finished, abandoned, winners, rubik]
      additionalProperties: false
      properties:
        id: *id
        started: { type: string, format: date-time }
        players: *names
        totals: *points
        finished: { type: boolean }
        abandoned: { type: boolean }
        winners: *names
        rubik: *names

    Problem:
      type: object
      required: [title, status, code, detail, place]
      additionalProperties: false
      properties:
        title: { type: string }
        status: { type: integer }
        code: { type: string }
        detail: { type: string, description: In English; in Turkish when Accept-Language asks for it }
        place:
          type: object
          additionalProperties: false
          properties:
            match: { type: string }
            hand: { type: integer }
            side: { type: integer }
            field: { type: string }
