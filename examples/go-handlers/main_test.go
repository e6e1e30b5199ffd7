package main

func Example() {
	main()
	// Output: succeeded map[words:4]
}
