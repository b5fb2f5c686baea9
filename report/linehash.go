package report

import (
	"strconv"
	"unicode/utf16"
)

// lineHashes returns each line's primaryLocationLineHash, the one fingerprint that GitHub reads. Its upload
// action warns of any value unlike its own: a base-37 hash of the 100 UTF-16 units from the start of the
// line, spaces and tabs left out, then a count of the lines so far that have that hash.
func lineHashes(text []byte) []string {
	const window, base, endOfFile = 100, 37, 0xFFFF
	if len(text) == 0 {
		return nil
	}
	var units []uint16
	starts := []int{0}
	for _, r := range string(text) {
		if r != ' ' && r != '\t' && r != '\r' {
			units = utf16.AppendRune(units, r)
		}
		if r == '\n' {
			starts = append(starts, len(units))
		}
	}
	units = append(append(units, endOfFile), make([]uint16, window)...)
	hashes, seen := make([]string, len(starts)), map[uint64]int{}
	for line, start := range starts {
		var hash uint64
		for _, unit := range units[start : start+window] {
			hash = hash*base + uint64(unit)
		}
		seen[hash]++
		hashes[line] = strconv.FormatUint(hash, 16) + ":" + strconv.Itoa(seen[hash])
	}
	return hashes
}
