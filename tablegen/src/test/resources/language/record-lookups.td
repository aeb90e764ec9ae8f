class Animal;
class Pet;
class Dog : Animal, Pet;
class Cat : Animal, Pet;
def dog10 : Dog;
def dog9 : Dog;
def cat : Cat;
class Ask<string name> {
  bit exists = !exists<Dog>(name);
  Animal found = !if(!exists<Animal>(name), !cast<Animal>(name), cat);
  bit isDog = !isa<Dog>(found);
  list<Animal> all = !instances<Animal>();
  list<Dog> some = !instances<Dog>("[0-9]{2}");
}
def Before : Ask<"late">;
def late : Dog;
def After : Ask<"late">;
def OtherClass : Ask<"cat">;
class Either<bit dog> {
  list<Pet> pets = [!if(dog, dog9, cat)];
}
def Chosen : Either<true>;
class Given<int n> {
  bit given = !initialized(n);
}
def Missing : Given<?>;
def Present : Given<0>;
// A condition that is unset stays in the record.
class Undecided<bit b> {
  int value = !cond(b: 1, true: 2);
}
def Stays : Undecided<?>;
