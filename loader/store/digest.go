package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
)

// digests tell a damaged entry. That of the listing is cheap enough for every check; pull compares the content too.
type digests struct {
	Listing string `json:"listing"`
	Content string `json:"content"`
}

func digestsOf(tree fs.FS, withContent bool) (digests, error) {
	listing, content := sha256.New(), sha256.New()
	err := fs.WalkDir(tree, ".", func(name string, item fs.DirEntry, err error) error {
		if err != nil || item.IsDir() {
			return err
		}
		info, err := item.Info()
		if err != nil {
			return err
		}
		fmt.Fprintf(listing, "%q %d\n", name, info.Size())
		if !withContent || !info.Mode().IsRegular() {
			return nil
		}
		data, err := fs.ReadFile(tree, name)
		content.Write(data)
		return err
	})
	return digests{Listing: hex.EncodeToString(listing.Sum(nil)), Content: hex.EncodeToString(content.Sum(nil))}, err
}
