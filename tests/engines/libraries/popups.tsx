import { Combobox } from '@base-ui/react/combobox';
import { Menu as BaseMenu } from '@base-ui/react/menu';
import { Popover as BasePopover } from '@base-ui/react/popover';
import * as RadixMenu from '@radix-ui/react-dropdown-menu';
import * as RadixPopover from '@radix-ui/react-popover';
import {
  Button,
  ComboBox,
  Dialog,
  DialogTrigger,
  Input,
  ListBox,
  ListBoxItem,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
} from 'react-aria-components';
import { did } from '../../features/input/arena/windows.tsx';

// No z-index: the libraries' own defaults must do.
const popup = { id: 'popup', style: { width: 120, height: 80, background: 'gray' } };
const sell = () => did('sell');
const form = (
  <>
    <button onClick={sell}>Sell</button>
    <input aria-label="Price" size={5} />
  </>
);

/** Each has a trigger "More", and a popup with the id "popup" whose first control is "Sell". */
export const POPUPS = {
  'Radix menu': () => (
    <RadixMenu.Root>
      <RadixMenu.Trigger>More</RadixMenu.Trigger>
      <RadixMenu.Portal>
        <RadixMenu.Content {...popup}>
          <RadixMenu.Item onSelect={sell}>Sell</RadixMenu.Item>
        </RadixMenu.Content>
      </RadixMenu.Portal>
    </RadixMenu.Root>
  ),
  'Radix popover': () => (
    <RadixPopover.Root>
      <RadixPopover.Trigger>More</RadixPopover.Trigger>
      <RadixPopover.Portal>
        <RadixPopover.Content {...popup}>{form}</RadixPopover.Content>
      </RadixPopover.Portal>
    </RadixPopover.Root>
  ),
  'Base UI menu': () => (
    <BaseMenu.Root>
      <BaseMenu.Trigger>More</BaseMenu.Trigger>
      <BaseMenu.Portal>
        <BaseMenu.Positioner>
          <BaseMenu.Popup {...popup}>
            <BaseMenu.Item onClick={sell}>Sell</BaseMenu.Item>
          </BaseMenu.Popup>
        </BaseMenu.Positioner>
      </BaseMenu.Portal>
    </BaseMenu.Root>
  ),
  'Base UI popover': () => (
    <BasePopover.Root>
      <BasePopover.Trigger>More</BasePopover.Trigger>
      <BasePopover.Portal>
        <BasePopover.Positioner>
          <BasePopover.Popup {...popup}>{form}</BasePopover.Popup>
        </BasePopover.Positioner>
      </BasePopover.Portal>
    </BasePopover.Root>
  ),
  'react-aria menu': () => (
    <MenuTrigger>
      <Button>More</Button>
      <Popover>
        <Menu {...popup}>
          <MenuItem onAction={sell}>Sell</MenuItem>
        </Menu>
      </Popover>
    </MenuTrigger>
  ),
  'react-aria popover': () => (
    <DialogTrigger>
      <Button>More</Button>
      <Popover>
        <Dialog {...popup} aria-label="Sale">
          {form}
        </Dialog>
      </Popover>
    </DialogTrigger>
  ),
};

/** Each has a field "Item", and a list with the class "list" that holds "Sell". */
export const COMBOBOXES = {
  'Base UI combobox': () => (
    <Combobox.Root
      items={['Sell', 'Seal']}
      defaultValue="Seal"
      onValueChange={(value) => did(value ? 'sell' : 'clear')}
    >
      <div>
        <Combobox.Input aria-label="Item" />
        <Combobox.Clear>Clear</Combobox.Clear>
      </div>
      <Combobox.Portal>
        <Combobox.Positioner>
          <Combobox.Popup className="list" style={popup.style}>
            <Combobox.List>
              {(item) => (
                <Combobox.Item key={item} value={item}>
                  {item}
                </Combobox.Item>
              )}
            </Combobox.List>
          </Combobox.Popup>
        </Combobox.Positioner>
      </Combobox.Portal>
    </Combobox.Root>
  ),
  'react-aria combobox': () => (
    <ComboBox aria-label="Item" onSelectionChange={(key) => key && sell()}>
      <Input />
      <Popover>
        <ListBox className="list" style={popup.style}>
          <ListBoxItem>Sell</ListBoxItem>
        </ListBox>
      </Popover>
    </ComboBox>
  ),
};
