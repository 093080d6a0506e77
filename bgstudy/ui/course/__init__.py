"""Start here, the glossary and the credits."""
