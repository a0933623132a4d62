/*  Report deceptive and plagal cadences too. Check each against the score: experts mark only about one in five.
*/

fixed_weight(cadence, unreliable('DC'), 0).
fixed_weight(cadence, unreliable('PC'), 0).
