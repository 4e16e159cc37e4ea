// What deflate may refer back to from a link's first byte: the words that most exports hold.
// Links of version 1 cannot be read without exactly this text. Never change it.
export const DICTIONARY = [
  '"people":[{"id":"0","name":"","short":"","former":[""],"edits":{"name":1}}],"deletion_saw":["',
  '"aliases":[{"ids":["0","0"],"edits":1}],"seated_as":["0"],"history":{"ids":{"',
  '"short_names":{"former_names":{"named":false,"note":"","start":{"result":{"played_by":{',
  '"stints":[{"seat":"","until":[1],"name":"abandoned":true,"turned":true,"next_dealer":"next_trump":"',
  '"deleted_hands":[{"position":1,"hand":{"id":"place":[1],"state":"live","twins":["',
  '"corrections":{"":[{"at":"2027-01-01T18:00:00+00:00","before":{"sides":[{"players":["',
  '"clean_twos":1,"dirty_twos":1,"never_opened":true,"dealer":"","trump":"","score":',
  '{"format":"kanasta-group/1","name":"","rules":{"target":260,"players":["Ali","Ayşe","Mehmet","',
  '"]}},\n"deleted_matches":[]}\n,\n"matches":[\n',
  '{"format":"kanasta-match/1","id":"","started":"2027-01-01T20:00:00+03:00","players":["',
  '"],"first_dealer":"","rules":{"target":260,"rubik_line":130,"opening":5,"raised_opening":9,',
  '"raised_above":100,"clean":20,"dirty":10,"clean_twos":200,"dirty_twos":100,"trump_factor":2,',
  '"going_out":5,"fiy":10,"never_opened":-10,"pair_rounding":"exact"},"hands":[{"id":"0',
  '"],"clean":2,"dirty":2,"clean_trump":1,"dirty_trump":1,"fiys_played":2,"fiys_unplayed":1,"table":2',
  '.5}]}],"history":{"rematch":"","edits":{"rematch":1}}},\n',
  '"],"clean":1,"dirty":1,"fiys_played":1,"went_out":true,"table":3.5},{"players":["',
  '"],"dirty":1,"fiys_played":1,"table":1.5,"hand":1.5}]},{"id":"0","sides":[{"players":["',
].join("");
