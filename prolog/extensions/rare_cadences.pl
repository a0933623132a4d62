/*  Report deceptive and plagal cadences too. Check each against the score, since experts would not mark most of them.
*/

fixed_weight(cadence, unreliable('DC'), 0).
fixed_weight(cadence, unreliable('PC'), 0).
