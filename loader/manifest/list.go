package manifest

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode"
)

// A List larger than this is cut into its items, to decode in parallel and in little memory.
const splitListAbove = 256 << 10

// hasAlias looks for "*name" where a value starts.
func hasAlias(text []byte) bool {
	for {
		i := bytes.IndexByte(text, '*')
		if i < 0 || i+1 == len(text) {
			return false
		}
		before := bytes.TrimRight(text[:i], " ")
		if next := rune(text[i+1]); len(before) > 0 && strings.ContainsRune(":-[,", rune(before[len(before)-1])) && (unicode.IsLetter(next) || unicode.IsDigit(next) || next == '_') {
			return true
		}
		text = text[i+1:]
	}
}

// splitLists replaces each large List by its items.
func splitLists(documents []*Document) []*Document {
	var result []*Document
	for _, document := range documents {
		if items := listItems(document); items != nil {
			result = append(result, items...)
		} else {
			result = append(result, document)
		}
	}
	return result
}

func listItems(list *Document) []*Document {
	if len(list.text) <= splitListAbove || list.badSeparator {
		return nil
	}
	cutItems := yamlItems
	if list.syntax == jsonSyntax {
		cutItems = jsonItems
	}
	items := cutItems(list)
	if len(items) == 0 {
		return nil
	}
	first, last := items[0], items[len(items)-1]
	rest := &Document{syntax: list.syntax, text: slices.Concat(
		list.text[:first.offset-list.offset], list.text[int(last.offset-list.offset)+len(last.text):])}
	result, err := rest.decode()
	head := readHeader(Value{raw: result.raw})
	if err != nil || !head.isList() {
		return nil
	}
	for _, item := range items {
		item.itemOf, item.origin, item.unknown = &head, list.origin, list.unknown
	}
	return items
}

// yamlItems cuts the block sequence under a top-level "items:" at each of its dashes.
func yamlItems(list *Document) []*Document {
	text := list.text
	key := topLevelKey(text, "items:")
	// An alias may reach into another item, so such a List stays whole while it can.
	if key < 0 || (len(text) <= MaxDocumentBytes && hasAlias(text)) {
		return nil
	}
	afterKey := key + len("items:")
	dash := afterKey + contentStart(text[afterKey:])
	start := bytes.LastIndexByte(text[:dash], '\n') + 1
	if start <= key || !bytes.HasPrefix(text[dash:], []byte("-")) {
		return nil
	}
	marker := text[start : dash+1]
	cutter := newCutter(list)
	var items []*Document
	for at := lineEnd(text, start); ; at = lineEnd(text, at) {
		line := text[at:lineEnd(text, at)]
		startsItem := bytes.HasPrefix(line, marker)
		if startsItem || len(line) == 0 || (line[0] != ' ' && !isBlank(line)) {
			items = append(items, cutter.cut(start, at, yamlItem))
			if !startsItem {
				return items
			}
			start = at
		}
	}
}

// topLevelKey returns the offset of the first line that starts with key, or -1.
func topLevelKey(text []byte, key string) int {
	if bytes.HasPrefix(text, []byte(key)) {
		return 0
	}
	if i := bytes.Index(text, []byte("\n"+key)); i >= 0 {
		return i + 1
	}
	return -1
}

func jsonItems(list *Document) []*Document {
	decoder := json.NewDecoder(bytes.NewReader(list.text))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil
	}
	for key, _ := decoder.Token(); key != "items"; key, _ = decoder.Token() {
		if decoder.Decode(new(jsonExtent)) != nil {
			return nil
		}
	}
	if open, _ := decoder.Token(); open != json.Delim('[') {
		return nil
	}
	cutter := newCutter(list)
	var items []*Document
	for decoder.More() {
		item := nextJSON(decoder, cutter)
		if item == nil {
			return nil
		}
		items = append(items, item)
	}
	return items
}
