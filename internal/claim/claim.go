// Package claim lets the lints see what an expression says about the values that
// it reads, without adding to the public API of agx.
package claim

// A Claim says that a subject has one of some values or, with Not, none of them.
// A condition that compares nothing with a literal is a subject with the value true.
type Claim struct {
	// Subject is the text of a part of the expression, in a standard layout.
	Subject string
	// Path is set where the subject is just a name.
	Path   []string
	Values []Literal
	Not    bool
	// Needed means that the expression cannot be true unless the claim is.
	Needed bool
}

// A Literal is a value, and the bytes in which it is written.
type Literal struct {
	Value      any
	Start, End int
}

// Package agx sets these. Each takes an *agx.Expr or an *agx.Template.
var (
	// In lists the claims that the code makes.
	In func(code any) []Claim
	// Name returns the path of an expression that is just a name, or else nil.
	Name func(code any) []string
)

// Tokens counts the tokens of an expression or of a template's holes, without
// parsing them. It may stop once it is past most. Package agx sets it.
var Tokens func(text string, template bool, most int) int
