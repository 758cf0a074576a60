import type { LatLng } from '@kerbside/domain/positions/distance';
import { color, hairline, IconButton, radius, styled, Tooltip } from '@kerbside/ui';
import { Minus, Plus, Scan } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMap } from './map-context';

export const ControlGroup = styled('div')({
  position: 'absolute',
  top: 12,
  right: 12,
  display: 'grid',
  border: hairline,
  borderRadius: radius.control,
  backgroundColor: color.surface,
});

export function ZoomControls({ everything }: { everything: readonly LatLng[] }) {
  const { t } = useTranslation('map');
  const { camera } = useMap();
  const controls = [
    { label: t('zoomIn'), Icon: Plus, onClick: () => camera.zoomBy(1) },
    { label: t('zoomOut'), Icon: Minus, onClick: () => camera.zoomBy(-1) },
  ];
  if (everything.length > 0) {
    controls.push({ label: t('showEverything'), Icon: Scan, onClick: () => camera.showAll(everything) });
  }
  return (
    <ControlGroup>
      {controls.map(({ label, Icon, onClick }) => (
        <Tooltip key={label} title={label} placement="left" disableInteractive>
          <IconButton onClick={onClick}>
            <Icon />
          </IconButton>
        </Tooltip>
      ))}
    </ControlGroup>
  );
}
