package fix

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Diff returns the change as a unified patch.
func (c *Change) Diff() (string, error) {
	before, after := c.Before, c.After
	if bytes.IndexByte(before, 0) >= 0 {
		// UTF-16 has no patch that tools could apply, so it is shown as text.
		before, _ = manifest.DecodeText(before)
		after, _ = manifest.DecodeText(after)
	}
	secret := c.values || c.File.HoldsSecret() || !bytes.Equal(manifest.WithoutPasswords(before), before)
	context := udiff.DefaultContextLines
	if secret {
		context = 0 // the lines around may be a Secret's
	}
	// Fixes never add or remove a line, so the lines pair up.
	var edits []udiff.Edit
	newLines, at := slices.Collect(bytes.Lines(after)), 0
	for i, line := range slices.Collect(bytes.Lines(before)) {
		if !bytes.Equal(line, newLines[i]) {
			if secret && bytes.ContainsAny(line, "{[") {
				return fmt.Sprintf("%s: not shown, since a changed line may hold a Secret\n", c.File.Name), nil
			}
			edits = append(edits, udiff.Edit{Start: at, End: at + len(line), New: string(newLines[i])})
		}
		at += len(line)
	}
	return udiff.ToUnified("a/"+c.File.Name, "b/"+c.File.Name, string(before), edits, context)
}
